import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { advance } from './bot/forecast.ts';
import { movesAt, type Plan } from './bot/plans.ts';
import { planRun } from './bot/running.ts';
import { copySight, see } from './bot/sight.ts';
import { planWalk } from './bot/walking.ts';
import { run, walk } from './child.ts';
import { SEASONS } from './obstacles.ts';
import { runner } from './rules.ts';
import { DANGER } from './tiger.ts';

/** Ticks without getting further after which it gives up, so that a check of impassable land ends quickly. */
const PATIENCE = 2 * TICKS_PER_SECOND;

export const bot = defineBot(runner, {
  see,
  begin({ mode, tuning }) {
    const [gait, makePlan] = mode === 'classic' ? [walk, planWalk] : [run, planRun];
    let plan: Plan = { steps: [], until: 0 };
    let [furthest, gainedAt] = [0, 0];
    return {
      decide(sight, { held, hold, since }) {
        const now = sight.clock + since.length;
        if (sight.child.x > furthest) [furthest, gainedAt] = [sight.child.x, now];
        if (now - gainedAt > PATIENCE) return {};
        if (now >= plan.until) {
          const present = copySight(sight);
          present.jumpHeld = since[0]?.jump === true && !present.child.grounded;
          for (const moves of since) advance(present, moves, gait, tuning);
          present.jumpHeld = held.jump;
          plan = makePlan(present, hold, tuning);
        }
        const moves = movesAt(plan, now);
        // Tossing along with a jump costs no change of input of its own.
        return { ...moves, toss: moves.jump && (held.jump ? held.toss : sight.gap < DANGER) };
      },
    };
  },
  goals: {
    arcade: {
      name: 'the end of all four seasons',
      within: 420 * TICKS_PER_SECOND,
      reached: (state) => state.season >= SEASONS.length,
      missed: (state) => state.fate !== 'running',
    },
    classic: { name: 'the flag', within: 180 * TICKS_PER_SECOND, reached: (state) => state.fate === 'home' },
  },
});
