import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { DISTRICTS } from '../sizes.ts';
import { whatWasHit } from './bot/causes.ts';
import { drive } from './bot/driving.ts';
import { see } from './bot/sight.ts';
import { game } from './rules.ts';

/** While it changes nothing, the bot plans again after this many ticks. */
const REPLAN_TICKS = 3;

export const bot = defineBot(game, {
  see,
  begin({ tuning, timingError = 0 }) {
    let wait = 0;
    return {
      decide(sight, botInput) {
        if (wait-- > 0) return botInput.held;
        const keys = drive(sight, botInput, tuning, timingError);
        const { left, right, down } = botInput.held;
        wait = keys.left === left && keys.right === right && keys.down === down ? REPLAN_TICKS - 1 : 0;
        return keys;
      },
    };
  },
  causeOf: ({ name }, state) => (name === 'crashed' ? whatWasHit(state) : undefined),
  distance: ({ odometer }) => odometer,
  goals: {
    arcade: {
      name: 'dawn, through all four districts, without a crash',
      within: 8 * 60 * TICKS_PER_SECOND,
      reached: ({ stage }) => stage > DISTRICTS.length,
      missed: ({ crashes }) => crashes > 0,
    },
  },
});
