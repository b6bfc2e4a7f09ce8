import { containsPoint, type Random, type Rect, TICKS_PER_SECOND } from 'oraksil';
import { pathDistances } from 'oraksil/parts';
import { cellOf, STRIDE } from './cat.ts';
import { CELL, COLUMNS, middleOf, ROWS } from './grid.ts';
import type { MazeTick, MazeTuning, State } from './state.ts';

/** Skewer, fish bread, dumplings and noodles. */
const DISHES = 4;

/** The first snack whose middle is under the cat. */
export function snackUnder<T extends { cell: number }>(cat: Rect, snacks: readonly T[]): T | undefined {
  return snacks.find(({ cell }) => containsPoint(cat, middleOf(cell)));
}

/** Puts a snack in the given place of the list, which keeps its order. */
export function serveSnack(state: State, place: number, cell: number, now: number): void {
  state.snacks[place] = { cell, dish: (state.eaten + place) % DISHES, servedAt: now };
}

/** Classic: any cell at all, even one that holds a snack or the cat. */
export function anyCell(random: Random): number {
  return random.int(0, COLUMNS * ROWS - 1);
}

/** Arcade: an empty cell off the dogs' beats, `nearest` to `farthest` steps away, or as close to that as there is. */
function cellByDistance(state: State, random: Random, nearest: number, farthest: number): number {
  const here = cellOf(state.cat);
  const taken = new Set([here, state.golden?.cell, ...state.snacks.map(({ cell }) => cell)]);
  for (const { beat } of state.dogs) for (const cell of beat) taken.add(cell);
  const misfits = pathDistances(state.alleys, here).map((steps, cell) =>
    taken.has(cell) ? Number.POSITIVE_INFINITY : Math.max(nearest - steps, steps - farthest, 0),
  );
  const least = Math.min(...misfits);
  return random.pick([...misfits.keys()].filter((cell) => misfits[cell] === least));
}

export function serveByDistance(state: State, place: number, random: Random, tuning: MazeTuning, now: number): void {
  serveSnack(state, place, cellByDistance(state, random, tuning.nearest, tuning.farthest), now);
}

/** What every snack does, in either mode. */
export function swallow(state: State, points: number, tuning: MazeTuning): void {
  state.score += points;
  state.eaten++;
  state.cat.pace = Math.min(state.cat.pace + tuning.paceGain, tuning.topPace);
}

export function serveGolden(state: State, { tuning, random, emit }: MazeTick): void {
  const cell = cellByDistance(state, random('snacks'), tuning.goldenDistance, tuning.goldenDistance + 5);
  const steps = ((pathDistances(state.alleys, cellOf(state.cat))[cell] ?? 0) * CELL) / STRIDE;
  const lifetime = Math.ceil((steps / state.cat.pace) * TICKS_PER_SECOND * tuning.goldenSlack);
  state.golden = { cell, ticksLeft: lifetime, lifetime };
  emit('goldenCame', middleOf(cell));
}

export function coolGolden(state: State, { emit }: MazeTick): void {
  if (!state.golden || --state.golden.ticksLeft > 0) return;
  emit('goldenWent', middleOf(state.golden.cell));
  state.golden = undefined;
}
