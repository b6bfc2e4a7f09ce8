import { Run } from 'oraksil';
import { newCat } from '../../../src/games/maze/arcade/cat.ts';
import { game } from '../../../src/games/maze/arcade/rules.ts';

/** An Arcade run in which the only open walls are those along the given walks of cells, with no snacks. */
export function corridors(walks, { tuning = {}, from = 0 } = {}) {
  const run = new Run(game, { tuning });
  const { walls } = run.state.maze;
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

/** Every pace of Arcade, and some far beyond its cap. */
export const PACES = [...Array.from({ length: 40 }, (_, step) => 63 + step), 150, 333, 600];
export const atPace = (pace) => ({ pace, topPace: pace });

export const TOP_ROW = Array.from({ length: 12 }, (_, cell) => cell);

export const snackAt = (cell) => ({ cell, dish: 0, spawnTick: 0 });

/** Holds an input for some ticks, and gives the names of the events that came of it. */
export function hold(run, input, ticks = 1) {
  return Array.from({ length: ticks }, () => {
    run.step(input);
    return run.events.map(({ name }) => name);
  }).flat();
}
