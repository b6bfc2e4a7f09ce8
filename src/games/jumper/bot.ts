import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { advance } from './bot/forecast.ts';
import { bestPlan, DOOMED, jumpsAt, type Plan, steerFor, worthOf } from './bot/plans.ts';
import { copySight, see } from './bot/sight.ts';
import { steering } from './rabbit.ts';
import { jumper } from './rules.ts';
import type { Mover } from './state.ts';

/** Ticks without getting higher after which it gives up, so that a check of an impossible climb ends quickly. */
const PATIENCE = 12 * TICKS_PER_SECOND;

export const bot = defineBot(jumper, {
  see,
  begin({ tuning }) {
    let plan: Plan | undefined;
    let nextThought = 0;
    let [highest, climbedAt] = [0, 0];
    let wanted = { left: false, right: false, jump: false, fire: false };
    return {
      decide(sight, { held, hold, since }) {
        if (sight.clock + since.length < nextThought) return wanted;
        const present = copySight(sight);
        present.jumpHeld = (since[0] ?? held).jump && !(present.rabbit.grounded && since.length > 0);
        for (const input of since) advance(present, steering(input), input.jump, tuning);
        present.jumpHeld = held.jump;
        const { clock, rabbit } = present;
        nextThought = clock + hold;
        if (rabbit.grounded && rabbit.y < highest) [highest, climbedAt] = [rabbit.y, clock];
        if (clock - climbedAt > PATIENCE) return {};

        const isDone =
          !plan || (rabbit.grounded && clock > plan.jumpAt) || Math.abs(rabbit.vy) < 2.5 !== rabbit.grounded;
        if (!plan || isDone || worthOf(plan, present, hold, tuning) < DOOMED / 3) {
          plan = bestPlan(present, hold, tuning, rabbit.grounded && clock - climbedAt > 4 * TICKS_PER_SECOND);
        }
        const steer = plan ? steerFor(plan, present, hold, tuning) : 0;
        const isOverhead = ({ x, y }: Mover): boolean => y < rabbit.y && Math.abs(x - rabbit.x) < 90;
        const fire = !held.fire && (present.meteors.some(isOverhead) || present.enemies.some(isOverhead));
        wanted = { left: steer < 0, right: steer > 0, jump: plan !== undefined && jumpsAt(plan, clock), fire };
        return wanted;
      },
    };
  },
  goals: {
    arcade: { name: 'the Moon', within: 360 * TICKS_PER_SECOND, reached: (state) => state.moon === 'reached' },
    classic: {
      name: '3,000 pixels of height',
      within: 112 * TICKS_PER_SECOND,
      reached: (state) => state.height >= 3000,
      missed: (state) => state.hearts === 0,
    },
  },
});
