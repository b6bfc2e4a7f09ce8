// The rules: what the game remembers, and how that changes on each tick.

import { clamp, containsPoint, cos, defineGame, distance, hypot, sin, type TickOf, tuned, type Vector } from 'oraksil';
import { events } from '../events.ts';
import { BULLET_BOUNDS, EDGE, LOOKS, SCREEN, SPAWN_POINT } from '../sizes.ts';

const CHANNELS = { move: 'stick' } as const;
const TUNING = { speed: tuned(5, 1, 10) };
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, typeof events>;

// Where the gun is. A Vector is { x, y }.
export const GUN: Vector = { x: 350, y: 240 };

interface Bullet {
  x: number;
  y: number;
  // The velocity, in pixels a tick.
  vx: number;
  vy: number;
  // Which picture it has.
  look: number;
}

export interface State {
  bullets: Bullet[];
  crane: Vector & { safeTicks: number };
}

function start(): State {
  return {
    bullets: [],
    crane: { ...SPAWN_POINT, safeTicks: 0 },
  };
}

// This runs on every tick. `tick.now` counts them, from 1.
function step(state: State, tick: GameTick): void {
  moveCrane(state, tick);
  moveBullets(state);
  // The gun sweeps round, by 5 degrees a tick.
  const angle = (tick.now - 1) * 5;
  if (tick.now % 3 === 1) fireAt(state, GUN, angle, 3, LOOKS.petal);
  hitCrane(state, tick);
}

// `angle` is in degrees: 0 is right, and 90 is down.
function fireAt(state: State, from: Vector, angle: number, speed: number, look: number): void {
  const vx = cos(angle) * speed;
  const vy = sin(angle) * speed;
  state.bullets.push({ x: from.x, y: from.y, vx, vy, look });
}

function moveBullets(state: State): void {
  for (const bullet of state.bullets) {
    bullet.x += bullet.vx;
    bullet.y += bullet.vy;
  }
  // Keeps only those that are still near the screen.
  state.bullets = state.bullets.filter(isInBounds);
}

function isInBounds(point: Vector): boolean {
  return containsPoint(BULLET_BOUNDS, point);
}

function moveCrane({ crane }: State, { input, tuning }: GameTick): void {
  const { x, y } = input.move;
  // Diagonals are no faster.
  const speed = tuning.speed / Math.max(hypot(x, y), 1);
  crane.x = clamp(crane.x + x * speed, EDGE, SCREEN.width - EDGE);
  crane.y = clamp(crane.y + y * speed, EDGE, SCREEN.height - EDGE);
}

// For now a hit costs nothing. It gives a second's protection.
function hitCrane({ crane, bullets }: State, tick: GameTick): void {
  if (crane.safeTicks > 0) {
    crane.safeTicks -= 1;
  } else if (bullets.some((bullet) => distance(bullet, crane) < 10)) {
    crane.safeTicks = 60;
    tick.emit('hit', crane);
  }
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'shooter',
  size: { width: SCREEN.width, height: SCREEN.height },
  channels: CHANNELS,
  events,
  modes: { classic: { revision: 1, tuning: TUNING } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
