import { type Setup, TICKS_PER_SECOND } from 'oraksil';
import { newCat } from '../arcade/cat.ts';
import { HURRY_TICKS } from '../arcade/clock.ts';
import { CELL, COLUMNS, ROWS } from '../sizes.ts';
import { CORNERS } from './market.ts';
import { firstSnacks } from './snacks.ts';
import type { Rival, State, VersusTick, VersusTuning } from './state.ts';

type Standing = Pick<Rival, 'corner' | 'total' | 'roundsWon'>;
type RoundState = Omit<State, 'maze' | 'street'>;

/** The corners that this many cats use. Two cats start opposite each other. */
export function cornersFor(cats: number): number[] {
  return [0, 2, 1, 3].slice(0, cats);
}

/** Everything that starts again with a round. */
export function newRound(
  round: number,
  standings: readonly Standing[],
  { tuning, course }: Pick<Setup<VersusTuning>, 'tuning' | 'course'>,
): RoundState {
  return {
    round,
    phase: 'ready',
    ticksLeft: tuning.readyTicks,
    cats: standings.map(({ corner, total, roundsWon }) => ({
      ...newCat(tuning.pace, CORNERS[corner]),
      corner,
      snacks: 0,
      total,
      roundsWon,
      chilliTicks: 0,
      lastEatTick: undefined,
    })),
    snacks: firstSnacks(course('snacks', round)),
    chilli: undefined,
    chilliWaitTicks: tuning.chilliWaitTicks,
    isDecided: false,
  };
}

/** The player whose cat is ahead of every other, if one is. */
function leader(cats: readonly Rival[], lead: (cat: Rival, other: Rival) => number): number | undefined {
  const player = cats.findIndex((cat) => cats.every((other) => other === cat || lead(cat, other) > 0));
  return player < 0 ? undefined : player;
}

/** Nobody wins a round in which the most snacks are shared. */
export function roundWinner(cats: readonly Rival[]): number | undefined {
  return leader(cats, (cat, other) => cat.snacks - other.snacks);
}

/** The most rounds win, and between cats that have as many, the most snacks in all. */
export function matchWinner(cats: readonly Rival[]): number | undefined {
  return leader(cats, (cat, other) => cat.roundsWon - other.roundsWon || cat.total - other.total);
}

function endRound(state: State, { tuning, emit }: VersusTick): void {
  const winner = roundWinner(state.cats);
  for (const [player, cat] of state.cats.entries()) {
    cat.total += cat.snacks;
    if (player === winner) cat.roundsWon++;
    Object.assign(cat, { isMoving: false, turns: [], chilliTicks: 0, safeTicks: 0 });
  }
  state.phase = 'result';
  state.ticksLeft = tuning.resultTicks;
  state.isDecided =
    state.round + 1 >= tuning.rounds || state.cats.some(({ roundsWon }) => roundsWon > tuning.rounds / 2);
  const cheered = state.isDecided ? matchWinner(state.cats) : winner;
  emit(state.isDecided ? 'matchEnded' : 'roundEnded', cheered === undefined ? undefined : state.cats[cheered]?.centre);
}

/** Each cat moves on to the next corner. Of three cats one starts between the others, and so each does once. */
function beginNextRound(state: State, tick: VersusTick): void {
  const corners = cornersFor(state.cats.length);
  const standings = state.cats.map((cat) => ({
    ...cat,
    corner: corners[(corners.indexOf(cat.corner) + 1) % corners.length] ?? 0,
  }));
  Object.assign(state, newRound(state.round + 1, standings, tick));
}

function endPhase(state: State, tick: VersusTick): void {
  if (state.phase === 'ready') {
    state.phase = 'playing';
    state.ticksLeft = tick.tuning.seconds * TICKS_PER_SECOND;
    tick.emit('started', { x: (COLUMNS * CELL) / 2, y: (ROWS * CELL) / 2 });
  } else if (state.phase === 'playing') endRound(state, tick);
  else if (state.isDecided) state.phase = 'over';
  else beginNextRound(state, tick);
}

export function runClock(state: State, tick: VersusTick): void {
  if (state.phase === 'ready' && state.ticksLeft % TICKS_PER_SECOND === 0) tick.emit('countedIn');
  if (--state.ticksLeft === 0) endPhase(state, tick);
  else if (state.phase === 'playing' && state.ticksLeft <= HURRY_TICKS && state.ticksLeft % TICKS_PER_SECOND === 0) {
    tick.emit('countedDown', undefined, (HURRY_TICKS - state.ticksLeft) / TICKS_PER_SECOND);
  }
}
