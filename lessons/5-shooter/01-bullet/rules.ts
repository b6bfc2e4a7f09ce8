// The rules: what the game remembers, and how that changes on each tick.

import { containsPoint, defineGame, type Vector } from 'oraksil';
import { BULLET_BOUNDS, LOOKS, SCREEN } from '../sizes.ts';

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
}

function start(): State {
  return {
    bullets: [],
  };
}

// This runs on every tick. `tick.now` counts them, from 1.
function step(state: State, tick: { now: number }): void {
  moveBullets(state);
  if (tick.now % 20 === 1) {
    const { x, y } = GUN;
    state.bullets.push({ x, y, vx: -3, vy: 2, look: LOOKS.orb });
    state.bullets.push({ x, y, vx: 0, vy: 5, look: LOOKS.orb });
    state.bullets.push({ x, y, vx: 4, vy: -1, look: LOOKS.orb });
  }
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

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'shooter',
  size: { width: SCREEN.width, height: SCREEN.height },
  channels: {},
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
