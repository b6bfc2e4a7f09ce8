// The rules: what the game remembers, and how that changes on each tick.

import { defineGame } from 'oraksil';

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
  state.y -= 3;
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
