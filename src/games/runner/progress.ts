import { columnAt, TILE } from './columns.ts';
import type { RunnerTick, State } from './state.ts';

/** Ticks from the run's fate to its result. */
export const ENDING_TICKS = 60;

export function scoreDistance(state: State, { tuning }: RunnerTick): void {
  const gained = Math.max(0, Math.floor(state.child.x / TILE) - state.furthest);
  state.furthest += gained;
  state.score += gained * tuning.columnPoints;
}

export function reachFlag(state: State, { now, tuning, emit }: RunnerTick): void {
  if (state.flag === null || state.child.x < state.flag || state.fate !== 'running' || !state.child.grounded) return;
  const bonus = Math.max(0, tuning.flagPoints - now);
  state.fate = 'home';
  state.score += bonus;
  emit('flagReached', { x: state.child.x, y: state.child.y - 100 }, bonus);
}

export function turnSeason(state: State, { now, emit }: RunnerTick): void {
  const season = columnAt(state.land, state.child.x)?.season ?? state.season;
  if (season <= state.season) return;
  state.season = season;
  state.seasonAt = now;
  emit('seasonBegan', state.child);
}

/** A child who was spiked drops past everything, and one who was caught stays where she was. */
export function playEnding(state: State, { tuning }: RunnerTick): void {
  const { child } = state;
  state.ending++;
  child.vx = 0;
  if (state.fate !== 'spiked') return;
  child.vy += tuning.gravity;
  child.y += child.vy;
}
