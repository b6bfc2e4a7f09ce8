import { approach, clamp, heading, hypot, type Vector } from 'oraksil';
import { addBullet, clearSwarm, moveSwarm } from 'oraksil/parts';
import { EDGE, SCREEN, SHOT_BOUNDS, SPAWN_POINT } from '../sizes.ts';
import type { ArcadeTick, ArcadeTuning, Crane, State } from './state.ts';

/** Pixels between neighbouring feathers as they leave. */
const FEATHER_GAP = 11;
const BANK_RATE = 0.2;

export function newCrane({ lives, bombs }: ArcadeTuning, power: number): Crane {
  return {
    ...SPAWN_POINT,
    bank: 0,
    focused: false,
    reloadTicks: 0,
    lives,
    bombs,
    power,
    dyingTicks: 0,
    respawnTicks: 0,
    safeTicks: 0,
  };
}

export function isFlying(crane: Crane): boolean {
  return crane.respawnTicks === 0 && crane.lives > 0;
}

/** Pixels a tick for a tilt of the stick. A diagonal is no faster. */
export function velocityOf(move: Vector, speed: number): Vector {
  const scale = speed / Math.max(hypot(move.x, move.y), 1);
  return { x: move.x * scale, y: move.y * scale };
}

export function focusCrane({ crane }: State, { input }: ArcadeTick): void {
  crane.focused = input.focus;
}

export function steerCrane({ crane }: State, { input, tuning }: ArcadeTick): void {
  if (!isFlying(crane) || crane.dyingTicks > 0) return;
  const velocity = velocityOf(input.move, crane.focused ? tuning.focusedSpeed : tuning.speed);
  crane.x = clamp(crane.x + velocity.x, EDGE, SCREEN.width - EDGE);
  crane.y = clamp(crane.y + velocity.y, EDGE, SCREEN.height - EDGE);
  crane.bank = approach(crane.bank, input.move.x, BANK_RATE);
}

function featherCount(power: number, tuning: ArcadeTuning): number {
  return 2 + Math.floor(power / tuning.powerPerFeather);
}

export function fireFeathers({ crane, shots }: State, { input, tuning, emit }: ArcadeTick): void {
  moveSwarm(shots, SHOT_BOUNDS);
  crane.reloadTicks = Math.max(crane.reloadTicks - 1, 0);
  if (!input.fire || crane.reloadTicks > 0 || !isFlying(crane)) return;
  crane.reloadTicks = tuning.reload;
  const count = featherCount(crane.power, tuning);
  const spread = crane.focused ? tuning.focusedSpread : tuning.shotSpread;
  for (let index = 0; index < count; index++) {
    const offset = index - (count - 1) / 2;
    // The middle ones always fly straight.
    const angle = -90 + Math.trunc(offset) * spread;
    const from = { x: crane.x + offset * FEATHER_GAP, y: crane.y - 22 + Math.abs(offset) * 6 };
    addBullet(shots, from, heading(angle, tuning.shotSpeed));
  }
  emit('fired', crane);
}

/** After a hit, three timers run one after another: dying, waiting to respawn, and being safe. */
export function respawnCrane(state: State, { tuning, emit }: ArcadeTick): void {
  const { crane } = state;
  if (crane.respawnTicks > 0) {
    if (--crane.respawnTicks === 0 && crane.lives > 0)
      Object.assign(crane, SPAWN_POINT, { safeTicks: tuning.safeTicks });
  } else if (crane.safeTicks > 0) {
    crane.safeTicks--;
  } else if (crane.dyingTicks > 0 && --crane.dyingTicks === 0) {
    emit('craneLost', crane);
    crane.lives--;
    crane.respawnTicks = tuning.respawnTicks;
    crane.bombs = Math.max(crane.bombs, tuning.bombs);
    crane.power = Math.max(crane.power - tuning.powerLost, 0);
    clearSwarm(state.bullets);
    state.lasers = [];
  }
}
