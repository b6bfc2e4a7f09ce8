import { approach, clamp, heading, hypot, type Input, type Vector } from 'oraksil';
import { addBullet, createSwarm, moveSwarm } from 'oraksil/parts';
import { EDGE, SCREEN, SHOT_BOUNDS, SHOT_RADII, SPAWN_POINT } from '../sizes.ts';
import type { ArcadeTick, ArcadeTuning, Crane, channels, State } from './state.ts';

type CraneInput = Input<typeof channels>;

/** Pixels between neighbouring feathers as they leave. */
const FEATHER_GAP = 11;
/** Pixels between cranes that start side by side. */
const SPAWN_GAP = 180;
const BANK_RATE = 0.2;

export function spawnPointOf(player: number, players: number): Vector {
  return { x: SPAWN_POINT.x + (player - (players - 1) / 2) * SPAWN_GAP, y: SPAWN_POINT.y };
}

export function newCrane(player: number, at: Vector, bombs: number, power: number, mostShots: number): Crane {
  return {
    x: at.x,
    y: at.y,
    player,
    bank: 0,
    focused: false,
    reloadTicks: 0,
    bombs,
    power,
    dyingTicks: 0,
    isDown: false,
    respawnTicks: 0,
    safeTicks: 0,
    shots: createSwarm({ capacity: mostShots, radii: SHOT_RADII }),
    shockwave: null,
    share: 0,
  };
}

export function isFlying(crane: Crane): boolean {
  return !crane.isDown;
}

export function craneOf({ cranes }: State, player: number): Crane {
  return cranes[player] ?? cranes[0];
}

/** Pixels a tick for a tilt of the stick. A diagonal is no faster. */
export function velocityOf(move: Vector, speed: number): Vector {
  const scale = speed / Math.max(hypot(move.x, move.y), 1);
  return { x: move.x * scale, y: move.y * scale };
}

export function steerCrane({ top }: State, crane: Crane, input: CraneInput, { tuning }: ArcadeTick): void {
  crane.focused = input.focus;
  if (!isFlying(crane) || crane.dyingTicks > 0) return;
  const velocity = velocityOf(input.move, crane.focused ? tuning.focusedSpeed : tuning.speed);
  crane.x = clamp(crane.x + velocity.x, EDGE, SCREEN.width - EDGE);
  crane.y = clamp(crane.y + velocity.y, top + EDGE, SCREEN.height - EDGE);
  crane.bank = approach(crane.bank, input.move.x, BANK_RATE);
}

function featherCount(power: number, tuning: ArcadeTuning): number {
  return 2 + Math.floor(power / tuning.powerPerFeather);
}

export function fireFeathers({ top }: State, crane: Crane, input: CraneInput, { tuning, emit }: ArcadeTick): void {
  const { shots } = crane;
  const { x, y, width, height } = SHOT_BOUNDS;
  moveSwarm(shots, { x, y: y + top, width, height: height - top });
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
