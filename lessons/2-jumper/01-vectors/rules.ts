// The rules: what the game remembers, and how that changes on each tick.

import { defineGame, type Tick, type Vector } from 'oraksil';
import { SCREEN } from '../sizes.ts';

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
  cake: Vector;
}

// This runs once, at the beginning.
function start(): State {
  return {
    rabbit: { x: 240, y: 0, vx: 0, vy: 0 },
    cake: { x: 240, y: -300 },
  };
}

// This runs on every tick, 60 times a second.
function step(state: State, tick: Tick): void {
  // Once a second, the cake goes to a random place.
  if (tick.now % 60 === 1) {
    const dice = tick.random('cake');
    state.cake = { x: dice.int(40, 440), y: dice.int(-360, -80) };
    aimRabbit(state.rabbit, state.cake);
  }
  moveRabbit(state.rabbit);
}

function moveRabbit(rabbit: Rabbit): void {
  rabbit.x += rabbit.vx;
  rabbit.y += rabbit.vy;
}

// Sets the velocity that reaches the cake in 60 ticks.
function aimRabbit(rabbit: Rabbit, cake: Vector): void {
  rabbit.vx = (cake.x - rabbit.x) / 60;
  rabbit.vy = (cake.y - rabbit.y) / 60;
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'jumper',
  size: SCREEN,
  channels: {},
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
