import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { SCREEN } from '../sizes.ts';
import {
  bestPlan,
  copySight,
  isJumpHeld,
  type Plan,
  type Sight,
  scoreOf,
  simulateTick,
  steerFor,
  UNSAFE,
} from './plans.ts';
import { GROUND, game, type State, steering } from './rules.ts';

/** Ticks without getting higher after which the bot tries more plans, and after which it gives up. */
const STUCK_TICKS = 4 * TICKS_PER_SECOND;
const GIVE_UP_TICKS = 12 * TICKS_PER_SECOND;

function see({ clock, camera, rabbit, platforms, meteors }: State): Sight {
  const isOnScreen = ({ y }: { y: number }): boolean => y > camera.y - 12 && y < camera.y + SCREEN.height;
  return copySight({
    clock,
    cameraY: camera.y,
    rabbit,
    jumpHeld: false,
    platforms: [GROUND, ...platforms].filter(isOnScreen).map((platform) => ({ ...platform })),
    meteors: meteors.filter(isOnScreen),
  });
}

/** Follows a plan until it lands, nears the top of a jump or sees danger, and then picks a new one. */
export const bot = defineBot(game, {
  see,
  begin({ tuning }) {
    let plan: Plan | undefined;
    let best = { y: 0, clock: 0 };
    let nextDecisionAt = 0;
    let keys = {};
    return {
      decide(seen, { held, hold, since }) {
        if (seen.clock + since.length < nextDecisionAt) return keys;
        // A slow bot sees an old picture, so it first repeats what it has pressed since then.
        const sight = copySight(seen);
        sight.jumpHeld = (since[0] ?? held).jump && !(sight.rabbit.grounded && since.length > 0);
        for (const input of since) simulateTick(sight, steering(input), input.jump, tuning);
        sight.jumpHeld = held.jump;

        const { clock, rabbit, meteors } = sight;
        nextDecisionAt = clock + hold;
        if (rabbit.grounded && rabbit.y < best.y) best = { y: rabbit.y, clock };
        if (clock - best.clock > GIVE_UP_TICKS) return {};

        const isFinished = rabbit.grounded ? clock > (plan?.jumpAt ?? 0) : Math.abs(rabbit.vy) < 2.5;
        if (!plan || isFinished || scoreOf(plan, sight, hold, tuning) < UNSAFE) {
          plan = bestPlan(sight, hold, tuning, rabbit.grounded && clock - best.clock > STUCK_TICKS);
        }
        const steer = plan ? steerFor(plan, sight, hold, tuning) : 0;
        const fire = !held.fire && meteors.some(({ x, y }) => y < rabbit.y && Math.abs(x - rabbit.x) < 90);
        keys = { left: steer < 0, right: steer > 0, jump: plan !== undefined && isJumpHeld(plan, clock), fire };
        return keys;
      },
    };
  },
  goals: {
    classic: {
      name: '3,000 pixels of height',
      within: 112 * TICKS_PER_SECOND,
      reached: (state) => state.height >= 3000,
      missed: (state) => state.hearts === 0,
    },
  },
});
