import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { FATAL } from './bot/dodging.ts';
import { bestPlan, movesOf } from './bot/plans.ts';
import { see } from './bot/sight.ts';
import { shooter } from './rules.ts';
import type { State } from './state.ts';

/** While it changes nothing, the bot thinks again after this many ticks. */
const GLANCE_TICKS = 3;

const hasWon = ({ ending }: State): boolean => ending?.outcome === 'won' && ending.ticks <= 0;

export const bot = defineBot(shooter, {
  see,
  begin({ mode, tuning }) {
    const moves = movesOf(mode === 'arcade', tuning);
    let wait = 0;
    return {
      decide(sight, hands) {
        const { held } = hands;
        if (!sight.flying) return { fire: true };
        if (sight.doomed && sight.bombs > 0) return { ...held, bomb: !held.bomb };
        if (wait-- > 0) return held;
        const best = bestPlan(sight, hands, moves, tuning);
        const isSame = best.move.x === held.move.x && best.move.y === held.move.y && best.focus === held.focus;
        wait = isSame && held.fire ? GLANCE_TICKS - 1 : 0;
        // With slow eyes the grace after a hit is over before it is seen, so the bomb has to go first.
        const bomb = hands.since.length > tuning.graceTicks && best.risk >= FATAL && sight.safeTicks === 0;
        return { move: best.move, focus: best.focus, fire: true, bomb };
      },
    };
  },
  goals: {
    arcade: { name: 'the end of all three stages', within: 16 * 60 * TICKS_PER_SECOND, reached: hasWon },
    classic: { name: 'the boss destroyed', within: 5 * 60 * TICKS_PER_SECOND, reached: hasWon },
  },
});
