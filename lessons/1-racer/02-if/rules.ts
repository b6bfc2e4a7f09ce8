// The rules: what the game remembers, and how that changes on each tick.

import { defineGame } from 'oraksil';

// The y of the blue line. `export` lets view.ts use it too.
export const LINE_Y = 450;

// What the game remembers: how far down the screen the taxi is.
export interface State {
  y: number;
}

// This runs once, at the beginning.
function start(): State {
  return { y: 650 };
}

// This runs on every tick.
function step(state: State): void {
  let speed = 3;
  if (state.y < LINE_Y) {
    speed = 12;
  }
  state.y -= speed;

  // Once it is off the top, the taxi comes back at the bottom.
  if (state.y < -100) {
    state.y = 800;
  }
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'racer',
  size: { width: 550, height: 800 },
  channels: {},
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
