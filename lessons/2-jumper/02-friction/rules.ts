// The rules: what the game remembers, and how that changes on each tick.

import { clamp, defineGame, type TickOf, tuned } from 'oraksil';
import { SCREEN } from '../sizes.ts';

// The numbers. `tuned` takes (value, lowest, highest).
const TUNING = {
  acceleration: 0.5,
  friction: tuned(-0.12, -1, -0.02),
  deadZone: 0.1,
};

// What the player can press.
const CHANNELS = {
  left: 'button',
  right: 'button',
} as const;

export interface Rabbit {
  // Its position: the middle of its feet. The ground is at y = 0.
  x: number;
  y: number;
  // Its velocity: pixels a tick to the right, and downwards.
  vx: number;
  vy: number;
}

export interface State {
  rabbit: Rabbit;
}

type GameTick = TickOf<typeof CHANNELS, typeof TUNING, []>;

function start(): State {
  return {
    rabbit: { x: 240, y: 0, vx: 0, vy: 0 },
  };
}

function step(state: State, tick: GameTick): void {
  const rabbit = state.rabbit;
  run(rabbit, tick);
  // `clamp` keeps the rabbit on the screen.
  rabbit.x = clamp(rabbit.x, 14, SCREEN.width - 14);
}

function steering(keys: { left: boolean; right: boolean }): number {
  if (keys.right) return 1;
  return keys.left ? -1 : 0; // In Python: -1 if keys.left else 0
}

// `{ input, tuning }` takes those two fields out of the tick.
function run(rabbit: Rabbit, { input, tuning }: GameTick): void {
  const steer = steering(input);
  const ax = steer * tuning.acceleration + rabbit.vx * tuning.friction;
  rabbit.vx += ax;

  // Friction never quite reaches 0, so a tiny speed becomes 0.
  if (Math.abs(rabbit.vx) < tuning.deadZone) rabbit.vx = 0;
  rabbit.x += rabbit.vx;
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'jumper',
  size: SCREEN,
  channels: CHANNELS,
  modes: { classic: { revision: 1, tuning: TUNING } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
