import type { BotPolicy, Input } from 'oraksil';
import type { ArcadeTuning, channels } from '../state.ts';
import { FATAL } from './dodging.ts';
import { bestPlan, movesOf } from './plans.ts';
import type { Sight } from './sight.ts';

/** While it changes nothing, the bot thinks again after this many ticks. */
const THINK_EVERY = 3;

/** Flies one crane for one run. */
export function createPilot(tuning: ArcadeTuning, timingError = 0): BotPolicy<Sight, typeof channels> {
  const moves = movesOf(tuning);
  let wait = 0;
  return {
    decide(sight, botInput): Partial<Input<typeof channels>> {
      const { held } = botInput;
      if (!sight.flying) return { fire: true };
      if (sight.dying && sight.bombs > 0) return { ...held, bomb: !held.bomb };
      if (wait-- > 0) return held;
      const best = bestPlan(sight, botInput, moves, tuning, timingError);
      const isSame = best.move.x === held.move.x && best.move.y === held.move.y && best.focus === held.focus;
      wait = isSame && held.fire ? THINK_EVERY - 1 : 0;
      // A slow bot sees a hit too late to be saved by a bomb, so it bombs before the hit.
      const bomb = botInput.since.length > tuning.graceTicks && best.risk >= FATAL && sight.safeTicks === 0;
      return { move: best.move, focus: best.focus, fire: true, bomb };
    },
  };
}
