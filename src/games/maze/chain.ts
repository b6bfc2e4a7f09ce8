import { TICKS_PER_SECOND, type Vector } from 'oraksil';
import { CELL, middleOf } from './grid.ts';
import { serveByDistance, serveGolden, snackUnder, swallow } from './snacks.ts';
import type { MazeTick, State } from './state.ts';

/** The clock has two digits. */
const FULL_CLOCK = 99 * TICKS_PER_SECOND;

/** A place for a rising figure, so many lines above the cat, or below it where there is no room above. */
function overhead({ cat }: State, lines: number): Vector {
  const { x, y } = cat.centre;
  return { x, y: (y < 2 * CELL ? y + 210 : y - 20) - 45 * lines };
}

function addTime(state: State, ticks: number, { emit }: MazeTick): void {
  state.ticksLeft = Math.min(state.ticksLeft + ticks, FULL_CLOCK);
  emit('timeGained', overhead(state, 1), ticks);
}

/** Carries the chain on, or starts one, and gives the points for a snack that is worth so many plain ones. */
function chainSnack(state: State, worth: number, { now, tuning, emit }: MazeTick): void {
  state.chain = Math.min(state.chain + 1, tuning.topChain);
  state.chainTicks = tuning.chainTicks;
  state.ateAt = now;
  const points = tuning.snackPoints * worth * state.chain;
  swallow(state, points, tuning);
  emit('scored', overhead(state, 2), points);
}

export function eatInChain(state: State, tick: MazeTick): void {
  const { tuning, emit } = tick;
  const golden = state.golden && snackUnder(state.cat, [state.golden]);
  if (golden) {
    state.golden = undefined;
    addTime(state, tuning.goldenTicks, tick);
    chainSnack(state, tuning.goldenWorth, tick);
    emit('goldenEaten', middleOf(golden.cell));
  }
  const snack = snackUnder(state.cat, state.snacks);
  if (!snack) return;
  const bonus = Math.max(tuning.bonusTicks - tuning.bonusLoss * state.market, tuning.leastBonus);
  if (state.chain > 0) addTime(state, bonus, tick);
  chainSnack(state, 1, tick);
  emit('ate', middleOf(snack.cell), state.chain - 1);
  serveByDistance(state, state.snacks.indexOf(snack), tick.random('snacks'), tuning, tick.now);
  if (state.eaten % tuning.snacksPerMarket === tuning.goldenAfter && !state.golden) serveGolden(state, tick);
}

export function coolChain(state: State, { emit }: MazeTick): void {
  if (state.chain === 0 || --state.chainTicks > 0) return;
  if (state.chain > 1) emit('chainEnded', state.cat.centre);
  state.chain = 0;
}
