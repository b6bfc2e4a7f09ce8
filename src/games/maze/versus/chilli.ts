import { centreOf, distance } from 'oraksil';
import { cellOf } from '../arcade/cat.ts';
import { middleOf } from '../grid.ts';
import { bestEmptyCell, firstToReach, stepsFromCats } from './placing.ts';
import { dropSnacks } from './snacks.ts';
import type { State, VersusTick } from './state.ts';

/** A chilli comes where the cats' runs to it are the most nearly equal. */
export function offerChilli(state: State, { tuning, random, emit }: VersusTick): void {
  if (state.chilli !== undefined || --state.chilliWaitTicks > 0) return;
  const stepsTo = stepsFromCats(state);
  state.chilli = bestEmptyCell(state, random('chilli'), (cell) => {
    const [least, most] = [Math.min(...stepsTo(cell)), Math.max(...stepsTo(cell))];
    return most - least + 2 * Math.max(tuning.nearest - least, 0);
  });
  emit('chilliCame', middleOf(state.chilli));
}

export function eatChilli(state: State, { now, tuning, emit }: VersusTick): void {
  const eaters = state.chilli === undefined ? [] : firstToReach(state, state.chilli);
  for (const cat of eaters) {
    Object.assign(cat, { chilliTicks: tuning.chilliTicks, pace: tuning.chilliPace, lastEatTick: now });
    state.chilli = undefined;
    state.chilliWaitTicks = tuning.chilliWaitTicks;
    emit('chilliEaten', cat.centre);
  }
}

export function coolDown({ cats }: State, { tuning, emit }: VersusTick): void {
  for (const cat of cats) {
    cat.safeTicks = Math.max(cat.safeTicks - 1, 0);
    if (cat.chilliTicks === 0 || --cat.chilliTicks > 0) continue;
    cat.pace = tuning.pace;
    emit('cooled', cat.centre);
  }
}

/** A cat that a fast one touches drops snacks, and is then safe for as long as that chilli lasts. */
export function resolveTouches(state: State, tick: VersusTick): void {
  const fast = state.cats.filter(({ chilliTicks }) => chilliTicks > 0);
  if (fast.length === 0) return;
  const touched = state.cats.filter(
    (cat) =>
      cat.chilliTicks === 0 &&
      cat.safeTicks === 0 &&
      fast.some((other) => distance(centreOf(cat), centreOf(other)) < tick.tuning.touchReach),
  );
  // In the order of their cells, so that where the snacks land does not depend on who sits in which seat.
  for (const cat of touched.sort((a, b) => cellOf(a) - cellOf(b))) {
    cat.safeTicks = Math.max(...fast.map(({ chilliTicks }) => chilliTicks));
    tick.emit('touched', cat.centre, dropSnacks(state, cat, tick));
  }
}
