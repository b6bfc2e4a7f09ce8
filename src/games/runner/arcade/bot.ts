import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { SEASONS } from '../seasons.ts';
import { causeOf } from './bot/causes.ts';
import { makePlan } from './bot/planner.ts';
import { buttonsAt, type Plan } from './bot/plans.ts';
import { copySight, see } from './bot/sight.ts';
import { simulate } from './bot/simulation.ts';
import { game } from './rules.ts';
import { DANGER_LEAD } from './tiger.ts';

/** Ticks without getting further after which it gives up, so that a check of impassable land ends quickly. */
const GIVE_UP_TICKS = 2 * TICKS_PER_SECOND;

export const bot = defineBot(game, {
  see,
  begin({ tuning, timingError = 0 }) {
    let plan: Plan = { steps: [], until: 0 };
    let [furthestX, furthestTick] = [0, 0];
    return {
      decide(sight, { held, hold, since }) {
        const now = sight.now + since.length;
        if (sight.child.x > furthestX) [furthestX, furthestTick] = [sight.child.x, now];
        if (now - furthestTick > GIVE_UP_TICKS) return {};
        if (now >= plan.until) {
          const present = copySight(sight);
          present.jumpHeld = since[0]?.jump === true && !present.child.grounded;
          for (const buttons of since) simulate(present, buttons, tuning);
          present.jumpHeld = held.jump;
          plan = makePlan(present, hold, tuning, timingError);
        }
        const buttons = buttonsAt(plan, now);
        // Tossing along with a jump costs no change of input of its own.
        return { ...buttons, toss: buttons.jump && (held.jump ? held.toss : sight.gap < DANGER_LEAD) };
      },
    };
  },
  causeOf,
  distance: ({ furthestColumn }) => furthestColumn,
  goals: {
    arcade: {
      name: 'the end of all four seasons',
      within: 420 * TICKS_PER_SECOND,
      reached: (state) => state.season >= SEASONS.length,
      missed: (state) => state.phase !== 'running',
    },
  },
});
