import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { FATAL } from './bot/dodging.ts';
import { bestPlan, movesOf } from './bot/plans.ts';
import { see } from './bot/sight.ts';
import { game } from './rules.ts';
import type { State } from './state.ts';

/** While it changes nothing, the bot thinks again after this many ticks. */
const THINK_EVERY = 3;

const hasWon = ({ ending }: State): boolean => ending?.outcome === 'won' && ending.ticks <= 0;

export const bot = defineBot(game, {
  see,
  begin({ tuning }) {
    const moves = movesOf(tuning);
    let wait = 0;
    return {
      decide(sight, botInput) {
        const { held } = botInput;
        if (!sight.flying) return { fire: true };
        if (sight.dying && sight.bombs > 0) return { ...held, bomb: !held.bomb };
        if (wait-- > 0) return held;
        const best = bestPlan(sight, botInput, moves, tuning);
        const isSame = best.move.x === held.move.x && best.move.y === held.move.y && best.focus === held.focus;
        wait = isSame && held.fire ? THINK_EVERY - 1 : 0;
        // A slow bot sees a hit too late to be saved by a bomb, so it bombs before the hit.
        const bomb = botInput.since.length > tuning.graceTicks && best.risk >= FATAL && sight.safeTicks === 0;
        return { move: best.move, focus: best.focus, fire: true, bomb };
      },
    };
  },
  goals: {
    arcade: { name: 'the end of all three stages', within: 16 * 60 * TICKS_PER_SECOND, reached: hasWon },
  },
});
