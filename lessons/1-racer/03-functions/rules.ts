// The rules: what the game remembers, and how that changes on each tick.

import { defineGame, type Tick } from 'oraksil';

export interface State {
  stage: number;
  // Pixels that the road scrolls in a tick, and has scrolled in all.
  speed: number;
  distance: number;
}

function start(): State {
  return { stage: 1, speed: 0, distance: 0 };
}

function roadSpeed(stage: number): number {
  return Math.min(stage + 8, 18);
}

function step(state: State, tick: Tick): void {
  // For now, a stage lasts 40 ticks. `tick.now` is this tick's number.
  // `===` is Python's `==`. An `if` with one statement needs no braces.
  if (tick.now % 40 === 0) state.stage += 1;

  state.speed = roadSpeed(state.stage);
  state.distance += state.speed;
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
