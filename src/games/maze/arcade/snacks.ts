import { containsPoint, type Random, type Rect, TICKS_PER_SECOND } from 'oraksil';
import { pathDistances } from 'oraksil/parts';
import { middleOf } from '../grid.ts';
import { CELL } from '../sizes.ts';
import { cellOf, STEP_LENGTH } from './cat.ts';
import type { MazeTick, MazeTuning, State } from './state.ts';

/** Skewer, fish bread, dumplings and noodles. */
export const DISHES = 4;

/** The first snack whose middle is under the cat. */
export function snackUnder<T extends { cell: number }>(cat: Rect, snacks: readonly T[]): T | undefined {
  return snacks.find(({ cell }) => containsPoint(cat, middleOf(cell)));
}

/** An empty cell off the dogs' patrol routes, `nearest` to `farthest` steps away, or as close to that as there is. */
function cellByDistance(state: State, random: Random, nearest: number, farthest: number): number {
  const here = cellOf(state.cat);
  const taken = new Set([here, state.golden?.cell, ...state.snacks.map(({ cell }) => cell)]);
  for (const { patrol } of state.dogs) for (const cell of patrol) taken.add(cell);
  const errors = pathDistances(state.maze, here).map((steps, cell) =>
    taken.has(cell) ? Number.POSITIVE_INFINITY : Math.max(nearest - steps, steps - farthest, 0),
  );
  const least = Math.min(...errors);
  return random.pick([...errors.keys()].filter((cell) => errors[cell] === least));
}

/** Makes snack number `index`, so that the list keeps its order. */
export function spawnSnack(state: State, index: number, random: Random, tuning: MazeTuning, now: number): void {
  const cell = cellByDistance(state, random, tuning.nearest, tuning.farthest);
  state.snacks[index] = { cell, dish: (state.eaten + index) % DISHES, spawnTick: now };
}

export function spawnGolden(state: State, { tuning, random, emit }: MazeTick): void {
  const cell = cellByDistance(state, random('snacks'), tuning.goldenDistance, tuning.goldenDistance + 5);
  const steps = ((pathDistances(state.maze, cellOf(state.cat))[cell] ?? 0) * CELL) / STEP_LENGTH;
  const lifetime = Math.ceil((steps / state.cat.pace) * TICKS_PER_SECOND * tuning.goldenSlack);
  state.golden = { cell, ticksLeft: lifetime, lifetime };
  emit('goldenCame', middleOf(cell));
}

export function countDownGolden(state: State, { emit }: MazeTick): void {
  if (!state.golden || --state.golden.ticksLeft > 0) return;
  emit('goldenWent', middleOf(state.golden.cell));
  state.golden = undefined;
}
