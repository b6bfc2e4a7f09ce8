// The rules: what the game remembers, and how that changes on each tick.

import { clamp, containsPoint, defineGame, distance, hypot, type TickOf, tuned, type Vector } from 'oraksil';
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
  if (tick.now % 15 === 1) fireAimed(state, GUN, 5);
  hitCrane(state, tick);
}

function fireAimed(state: State, from: Vector, speed: number): void {
  const crane = state.crane;
  // Right on top of the gun, there is no direction.
  if (crane.x === from.x && crane.y === from.y) return;
  const dx = crane.x - from.x;
  const dy = crane.y - from.y;
  const length = hypot(dx, dy);
  const vx = (dx / length) * speed;
  const vy = (dy / length) * speed;
  const look = LOOKS.needle;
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
