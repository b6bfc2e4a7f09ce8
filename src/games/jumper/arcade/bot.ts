import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { causeOf } from './bot/causes.ts';
import { bestPlan, FAILED_SCORE, isJumpHeld, type Plan, scoreOf, steerFor } from './bot/plans.ts';
import { copySight, see } from './bot/sight.ts';
import { simulateTick } from './bot/simulate.ts';
import { steering } from './rabbit.ts';
import { game } from './rules.ts';
import type { MovingPoint } from './state.ts';

/** Ticks without getting higher after which the exact bot gives up, so that a check of an impossible climb ends quickly. */
const GIVE_UP_TICKS = 12 * TICKS_PER_SECOND;
/** What a jump costs before the last landing has been seen, in pixels of height for each squared tick of timing error. */
const HASTE_COST = 20;

export const bot = defineBot(game, {
  see,
  begin({ tuning, timingError = 0 }) {
    let plan: Plan | undefined;
    let nextDecisionAt = 0;
    let [highest, climbedAt] = [0, 0];
    let wanted = { left: false, right: false, jump: false, fire: false };
    return {
      decide(sight, { held, hold, since }) {
        if (sight.clock + since.length < nextDecisionAt) return wanted;
        const current = copySight(sight);
        current.jumpHeld = (since[0] ?? held).jump && !(current.rabbit.grounded && since.length > 0);
        for (const input of since) simulateTick(current, steering(input), input.jump, tuning);
        current.jumpHeld = held.jump;
        current.margin = (timingError * tuning.acceleration) / -tuning.friction;
        const { clock, rabbit } = current;
        const hasSeenLanding = sight.rabbit.grounded && sight.rabbit.y === rabbit.y;
        current.jumpCost = hasSeenLanding ? 0 : HASTE_COST * timingError * timingError;
        nextDecisionAt = clock + hold;
        if (rabbit.grounded && rabbit.y < highest) [highest, climbedAt] = [rabbit.y, clock];
        if (timingError === 0 && clock - climbedAt > GIVE_UP_TICKS) return {};

        const isDone =
          !plan || (rabbit.grounded && clock > plan.jumpAt) || Math.abs(rabbit.vy) < 2.5 !== rabbit.grounded;
        if (!plan || isDone || scoreOf(plan, current, hold, tuning) < FAILED_SCORE / 3) {
          plan = bestPlan(current, hold, tuning, rabbit.grounded && clock - climbedAt > 4 * TICKS_PER_SECOND);
        }
        const steer = plan ? steerFor(plan, current, hold, tuning) : 0;
        const isOverhead = ({ x, y }: MovingPoint): boolean => y < rabbit.y && Math.abs(x - rabbit.x) < 90;
        const hasTarget = current.meteors.some(isOverhead) || current.enemies.some(isOverhead);
        // Tapping fires faster, but each tap is one more input to mistime, so an unsteady player holds the key.
        const fire = timingError > 1 || (hasTarget && !held.fire);
        wanted = { left: steer < 0, right: steer > 0, jump: plan !== undefined && isJumpHeld(plan, clock), fire };
        return wanted;
      },
    };
  },
  causeOf,
  distance: ({ height }) => height,
  goals: {
    arcade: { name: 'the Moon', within: 360 * TICKS_PER_SECOND, reached: (state) => state.moon === 'reached' },
  },
});
