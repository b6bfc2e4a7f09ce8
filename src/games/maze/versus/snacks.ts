import type { Random } from 'oraksil';
import { pathDistances } from 'oraksil/parts';
import { cellOf } from '../arcade/cat.ts';
import { DISHES } from '../arcade/snacks.ts';
import { middleOf } from '../grid.ts';
import { mirrorCells } from './market.ts';
import { bestEmptyCell, firstToReach, stepsFromCats } from './placing.ts';
import type { Rival, SharedSnack, State, VersusTick, VersusTuning } from './state.ts';

/** Cells of path from a cat to where its dropped snacks land. */
const DROP_STEPS = 3;

/** One in each quarter, at the same place. */
export function firstSnacks(random: Random): SharedSnack[] {
  const cells = mirrorCells(random.int(2, 4), random.int(1, 3));
  return cells.map((cell, dish) => ({ cell, dish, spawnTick: 0, droppedFrom: undefined }));
}

export function isInFlight(
  { droppedFrom, spawnTick }: SharedSnack,
  now: number,
  tuning: Pick<VersusTuning, 'flightTicks'>,
): boolean {
  return droppedFrom !== undefined && now < spawnTick + tuning.flightTicks;
}

function addSnack(
  state: State,
  { now, random }: VersusTick,
  cost: (cell: number) => number,
  droppedFrom?: number,
): void {
  const cell = bestEmptyCell(state, random('snacks'), cost);
  state.snacks.push({ cell, dish: random('snacks').int(0, DISHES - 1), spawnTick: now, droppedFrom });
}

/** New snacks go anywhere that is not close to a cat. */
function restock(state: State, tick: VersusTick): void {
  const { spareSnacks, nearest } = tick.tuning;
  const stepsTo = stepsFromCats(state);
  while (state.snacks.length < state.cats.length + spareSnacks) {
    addSnack(state, tick, (cell) => Math.max(nearest - Math.min(...stepsTo(cell)), 0));
  }
}

export function eatSnacks(state: State, tick: VersusTick): void {
  const left: SharedSnack[] = [];
  for (const snack of state.snacks) {
    const eaters = isInFlight(snack, tick.now, tick.tuning) ? [] : firstToReach(state, snack.cell);
    for (const cat of eaters) {
      cat.snacks++;
      cat.lastEatTick = tick.now;
    }
    if (eaters.length > 0) tick.emit('ate', middleOf(snack.cell));
    else left.push(snack);
  }
  if (left.length === state.snacks.length) return;
  state.snacks = left;
  restock(state, tick);
}

/** Throws some of a cat's snacks into the alleys round it, for anyone to eat. Gives how many. */
export function dropSnacks(state: State, cat: Rival, tick: VersusTick): number {
  const count = Math.min(cat.snacks, tick.tuning.dropped);
  const from = cellOf(cat);
  const steps = pathDistances(state.maze, from);
  cat.snacks -= count;
  for (let n = 0; n < count; n++) addSnack(state, tick, (cell) => Math.abs((steps[cell] ?? 0) - DROP_STEPS), from);
  return count;
}
