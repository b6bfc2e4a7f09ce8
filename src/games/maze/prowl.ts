import { followHeldKey, glide, type Keys, stepCat, stepsDue } from './cat.ts';
import { eatInChain } from './chain.ts';
import { meetDogs } from './dogs.ts';
import { middleOf } from './grid.ts';
import { isRebuildDue } from './market.ts';
import { anyCell, serveSnack, snackUnder, swallow } from './snacks.ts';
import type { MazeTick, State } from './state.ts';
import { followTurns } from './turns.ts';

/** One frame of the tutorial: steer, move, and eat one snack at most, which moves to `nextCell`. */
export function takeClassicStep(
  state: State,
  keys: Keys,
  nextCell: () => number,
  { now, tuning, emit }: Pick<MazeTick, 'now' | 'tuning' | 'emit'>,
): void {
  followHeldKey(state.cat, state.alleys, keys);
  stepCat(state.cat, state.alleys);
  const snack = snackUnder(state.cat, state.snacks);
  if (!snack) return;
  swallow(state, tuning.snackPoints, tuning);
  state.ateAt = now;
  emit('ate', middleOf(snack.cell));
  emit('scored', middleOf(snack.cell), tuning.snackPoints);
  serveSnack(state, state.snacks.indexOf(snack), nextCell(), now);
}

/** Takes this tick's steps, until one of them answers that the cat must stop. */
function prowl({ cat, alleys }: State, { emit }: MazeTick, takeStep: () => 'on' | 'stop'): void {
  const { heading, isMoving } = cat;
  for (let steps = stepsDue(cat); steps > 0; steps--) {
    if (takeStep() === 'stop') break;
  }
  glide(cat, alleys);
  if (cat.heading !== heading) emit('turned', cat.centre);
  else if (isMoving && !cat.isMoving) emit('bumped', cat.centre);
}

export function prowlByHeldKeys(state: State, tick: MazeTick): void {
  prowl(state, tick, () => {
    takeClassicStep(state, tick.input, () => anyCell(tick.random('snacks')), tick);
    return 'on';
  });
}

export function prowlByBufferedTurns(state: State, tick: MazeTick): void {
  prowl(state, tick, () => {
    followTurns(state.cat, state.alleys, tick.input, tick.tuning.cornering);
    stepCat(state.cat, state.alleys);
    eatInChain(state, tick);
    meetDogs(state, tick);
    return isRebuildDue(state, tick.tuning) ? 'stop' : 'on';
  });
}
