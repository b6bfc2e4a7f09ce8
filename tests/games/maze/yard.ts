import { Run } from 'oraksil';
import { newCat } from '../../../src/games/maze/cat.ts';
import { maze } from '../../../src/games/maze/rules.ts';

/** A run in which the only open walls are those along the given walks of cells, with no snacks. */
export function yard(walks, { mode = 'arcade', tuning = {}, from = 0 } = {}) {
  const run = new Run(maze, { mode, tuning });
  const { walls } = run.state.alleys;
  const sides = { [-12]: [1, 4], 1: [2, 8], 12: [4, 1], [-1]: [8, 2] };
  walls.fill(15);
  for (const walk of walks) {
    for (const [index, cell] of walk.slice(1).entries()) {
      const [near, far] = sides[cell - walk[index]];
      walls[walk[index]] &= ~near;
      walls[cell] &= ~far;
    }
  }
  run.state.snacks = [];
  run.state.cat = newCat(run.tuning.pace, from);
  return run;
}

export const TOP_ROW = Array.from({ length: 12 }, (_, cell) => cell);

export const snackAt = (cell) => ({ cell, dish: 0, servedAt: 0 });

/** Holds an input for some ticks, and gives the names of the events that came of it. */
export function hold(run, input, ticks = 1) {
  return Array.from({ length: ticks }, () => {
    run.step(input);
    return run.events.map(({ name }) => name);
  }).flat();
}
