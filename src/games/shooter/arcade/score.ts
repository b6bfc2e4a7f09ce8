import { clamp, type Vector } from 'oraksil';
import type { ArcadeTick, ArcadeTuning, Crane, State } from './state.ts';

/** Scores points for one crane, times the multiplier. Gives what was added. */
export function award(state: State, crane: Crane, points: number): number {
  const gained = points * state.multiplier;
  state.score += gained;
  crane.share += gained;
  return gained;
}

/** Adds a bonus as it is, in equal shares. */
export function shareBonus(state: State, bonus: number): void {
  state.score += bonus;
  for (const crane of state.cranes) crane.share += bonus / state.cranes.length;
}

export function setChain(state: State, chain: number, { chainPerStep, mostMultiplier }: ArcadeTuning): void {
  state.chain = clamp(Math.floor(chain), 0, (mostMultiplier - 1) * chainPerStep);
  state.multiplier = 1 + Math.floor(state.chain / chainPerStep);
}

export function extendChain(state: State, at: Vector, { tuning, emit }: ArcadeTick): void {
  const before = state.multiplier;
  setChain(state, state.chain + 1, tuning);
  if (state.multiplier > before) emit('multiplierRaised', at, state.multiplier);
}
