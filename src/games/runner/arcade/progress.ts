import { TILE } from '../sizes.ts';
import { columnAt } from './columns.ts';
import type { RunnerTick, State } from './state.ts';

/** Ticks from the end of the run to the result screen. */
export const ENDING_TICKS = 60;

export function scoreDistance(state: State, { tuning }: RunnerTick): void {
  const gained = Math.max(0, Math.floor(state.child.x / TILE) - state.furthestColumn);
  state.furthestColumn += gained;
  state.score += gained * tuning.columnPoints;
}

export function advanceSeason(state: State, { now, emit }: RunnerTick): void {
  const season = columnAt(state.land, state.child.x)?.season ?? state.season;
  if (season <= state.season) return;
  state.season = season;
  state.seasonStartTick = now;
  emit('seasonBegan', state.child);
}

export function playEnding(state: State): void {
  state.endingTicks++;
  state.child.vx = 0;
}
