import { approach, type Setup } from 'oraksil';
import { backtrackerMaze, type Maze, openDeadEnds, primMaze } from 'oraksil/parts';
import { middleOf } from '../grid.ts';
import { COLUMNS, ROWS } from '../sizes.ts';
import { cellOf, restingPosition, STEP_LENGTH, smoothMovement } from './cat.ts';
import { newDog, planPatrols } from './dogs.ts';
import { spawnSnack } from './snacks.ts';
import type { MazeTick, MazeTuning, State } from './state.ts';

/** Market number `n`: its maze, and a patrol route for each dog. The two maze algorithms take turns. */
export function planMarket(n: number, { course, tuning }: Setup<MazeTuning>): { maze: Maze; patrols: number[][] } {
  const random = course('market', n);
  const maze = (n % 2 === 0 ? backtrackerMaze : primMaze)(COLUMNS, ROWS, random);
  openDeadEnds(maze, tuning.loopShare, random);
  return { maze, patrols: planPatrols(maze, random, Math.min(n, tuning.mostDogs), tuning.beatLength) };
}

export function isRebuildDue(state: State, tuning: MazeTuning): boolean {
  return state.eaten >= (state.market + 1) * tuning.snacksPerMarket;
}

export function beginRebuild(state: State, tick: MazeTick): void {
  const { tuning, emit } = tick;
  if (!isRebuildDue(state, tuning)) return;
  const { maze, patrols } = planMarket(++state.market, tick);
  const here = cellOf(state.cat);
  state.rebuild = { from: state.maze, ticksLeft: tuning.rebuildTicks };
  state.maze = maze;
  state.dogs = patrols.map((patrol) => newDog(patrol, here, tuning));
  if (state.golden) emit('goldenWent', middleOf(state.golden.cell));
  state.golden = undefined;
  state.snacks = [];
  Object.assign(state.cat, { heading: undefined, isMoving: false, turns: [] });
  emit('rebuilding', middleOf(here));
}

/** While the stalls move, the cat moves to the middle of its cell, where no wall can appear on top of it. */
export function continueRebuild(state: State, { now, tuning, random, emit }: MazeTick): void {
  const { cat, rebuild } = state;
  if (!rebuild) return;
  const resting = restingPosition(cellOf(cat));
  cat.x = approach(cat.x, resting.x, STEP_LENGTH);
  cat.y = approach(cat.y, resting.y, STEP_LENGTH);
  smoothMovement(cat, state.maze);
  // The snacks come out half-way through, which leaves time to pick a route.
  if (--rebuild.ticksLeft === Math.floor(tuning.rebuildTicks / 2)) {
    for (let index = 0; index < tuning.snacks; index++) spawnSnack(state, index, random('snacks'), tuning, now);
  }
  if (rebuild.ticksLeft > 0) return;
  state.rebuild = undefined;
  emit('rebuilt', cat.centre);
}
