import { TICKS_PER_SECOND, type Vector } from 'oraksil';
import { middleOf } from '../grid.ts';
import { CELL } from '../sizes.ts';
import { snackUnder, spawnGolden, spawnSnack } from './snacks.ts';
import type { MazeTick, State } from './state.ts';

/** The clock has two digits. */
const FULL_CLOCK = 99 * TICKS_PER_SECOND;

/** Where a floating number starts: this many lines above the cat, or below it where there is no room above. */
function labelPosition({ cat }: State, lines: number): Vector {
  const { x, y } = cat.centre;
  return { x, y: (y < 2 * CELL ? y + 210 : y - 20) - 45 * lines };
}

function addTime(state: State, ticks: number, { emit }: MazeTick): void {
  state.ticksLeft = Math.min(state.ticksLeft + ticks, FULL_CLOCK);
  emit('timeGained', labelPosition(state, 1), ticks);
}

/** Continues the chain, or starts one, and gives the points for a snack that is worth this many plain ones. */
function chainSnack(state: State, worth: number, { now, tuning, emit }: MazeTick): void {
  state.chain = Math.min(state.chain + 1, tuning.topChain);
  state.chainTicks = tuning.chainTicks;
  state.lastEatTick = now;
  const points = tuning.snackPoints * worth * state.chain;
  state.score += points;
  state.eaten++;
  state.cat.pace = Math.min(state.cat.pace + tuning.paceGain, tuning.topPace);
  emit('scored', labelPosition(state, 2), points);
}

export function eatSnacks(state: State, tick: MazeTick): void {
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
  spawnSnack(state, state.snacks.indexOf(snack), tick.random('snacks'), tuning, tick.now);
  if (state.eaten % tuning.snacksPerMarket === tuning.goldenAfter && !state.golden) spawnGolden(state, tick);
}

export function countDownChain(state: State, { emit }: MazeTick): void {
  if (state.chain === 0 || --state.chainTicks > 0) return;
  emit('chainRanOut');
  // A chain of one snack ends unseen and unheard.
  if (state.chain > 1) emit('chainEnded', state.cat.centre);
  state.chain = 0;
}
