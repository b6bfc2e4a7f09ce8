import type { Moves } from '../child.ts';

/** Buttons to hold, each until a tick of the game's clock, and the tick at which to think again. */
export interface Plan {
  readonly steps: readonly (readonly [moves: Moves, until: number])[];
  readonly until: number;
}

export const REST: Moves = { left: false, right: false, jump: false, slide: false };
export const LEFT = { ...REST, left: true };
export const RIGHT = { ...REST, right: true };
export const JUMP = { ...REST, jump: true };
export const LEAP = { ...RIGHT, jump: true };
export const SLIDE = { ...REST, slide: true };

export function movesAt({ steps }: Pick<Plan, 'steps'>, now: number): Moves {
  for (const [moves, until] of steps) {
    if (now < until) return moves;
  }
  return REST;
}
