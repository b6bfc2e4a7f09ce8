import type { Buttons } from '../child.ts';

/** Buttons to hold, each until a tick, and the tick at which to plan again. */
export interface Plan {
  readonly steps: readonly (readonly [buttons: Buttons, until: number])[];
  readonly until: number;
}

export const NOTHING: Buttons = { jump: false, slide: false };
export const JUMP = { ...NOTHING, jump: true };
export const SLIDE = { ...NOTHING, slide: true };

export function buttonsAt({ steps }: Plan, now: number): Buttons {
  for (const [buttons, until] of steps) {
    if (now < until) return buttons;
  }
  return NOTHING;
}
