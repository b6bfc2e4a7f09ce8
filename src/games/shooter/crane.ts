import { approach, clamp, heading, hypot, type Vector } from 'oraksil';
import { addBullet, clearSwarm, moveSwarm } from 'oraksil/parts';
import { SCREEN, SHOT_BOUNDS } from './field.ts';
import type { Crane, ShooterTick, ShooterTuning, State } from './state.ts';

const BERTH = { x: 350, y: 720 };
/** Pixels that the crane's centre keeps from the edges. */
export const EDGE = 16;
/** Pixels between neighbouring feathers as they leave. */
const FEATHER_GAP = 11;
const BANK_RATE = 0.2;

export function newCrane({ lives, bombs }: ShooterTuning, power: number): Crane {
  return { ...BERTH, bank: 0, focused: false, reload: 0, lives, bombs, power, doomed: 0, absent: 0, safeTicks: 0 };
}

export function isFlying(crane: Crane): boolean {
  return crane.absent === 0 && crane.lives > 0;
}

/** Pixels a tick for a tilt of the stick. A diagonal is no faster. */
export function velocityOf(move: Vector, speed: number): Vector {
  const scale = speed / Math.max(hypot(move.x, move.y), 1);
  return { x: move.x * scale, y: move.y * scale };
}

export function focusCrane({ crane }: State, { input }: ShooterTick): void {
  crane.focused = input.focus;
}

export function steerCrane({ crane }: State, { input, tuning }: ShooterTick): void {
  if (!isFlying(crane) || crane.doomed > 0) return;
  const velocity = velocityOf(input.move, crane.focused ? tuning.focusedSpeed : tuning.speed);
  crane.x = clamp(crane.x + velocity.x, EDGE, SCREEN.width - EDGE);
  crane.y = clamp(crane.y + velocity.y, EDGE, SCREEN.height - EDGE);
  crane.bank = approach(crane.bank, input.move.x, BANK_RATE);
}

function feathersOf(power: number, tuning: ShooterTuning): number {
  return 2 + Math.floor(power / tuning.powerPerFeather);
}

export function fireFeathers({ crane, shots }: State, { input, tuning, emit }: ShooterTick): void {
  moveSwarm(shots, SHOT_BOUNDS);
  crane.reload = Math.max(crane.reload - 1, 0);
  if (!input.fire || crane.reload > 0 || !isFlying(crane)) return;
  crane.reload = tuning.reload;
  const count = feathersOf(crane.power, tuning);
  const spread = crane.focused ? tuning.focusedSpread : tuning.shotSpread;
  for (let index = 0; index < count; index++) {
    const place = index - (count - 1) / 2;
    // The middle ones always fly straight.
    const angle = -90 + Math.trunc(place) * spread;
    const from = { x: crane.x + place * FEATHER_GAP, y: crane.y - 22 + Math.abs(place) * 6 };
    addBullet(shots, from, heading(angle, tuning.shotSpeed));
  }
  emit('fired', crane);
}

/** Counts down a hit to the loss of the crane, the wait for the next, and that one's protection. */
export function recoverCrane(state: State, { tuning, emit }: ShooterTick): void {
  const { crane } = state;
  if (crane.absent > 0) {
    if (--crane.absent === 0 && crane.lives > 0) Object.assign(crane, BERTH, { safeTicks: tuning.safeTicks });
  } else if (crane.safeTicks > 0) {
    crane.safeTicks--;
  } else if (crane.doomed > 0 && --crane.doomed === 0) {
    emit('craneLost', crane);
    crane.lives--;
    crane.absent = tuning.respawnTicks;
    crane.bombs = Math.max(crane.bombs, tuning.bombs);
    crane.power = Math.max(crane.power - tuning.powerLost, 0);
    clearSwarm(state.bullets);
    state.lasers = [];
  }
}
