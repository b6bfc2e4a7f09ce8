import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { dodge } from './bot/dodging.ts';
import { drive } from './bot/driving.ts';
import { see } from './bot/sight.ts';
import { DISTRICTS } from './road.ts';
import { racer } from './rules.ts';

/** While it changes nothing, the bot thinks again after this many ticks. */
const GLANCE_TICKS = 3;

export const bot = defineBot(racer, {
  see,
  begin({ mode, tuning }) {
    const think = mode === 'arcade' ? drive : dodge;
    let wait = 0;
    return {
      decide(sight, hands) {
        if (wait-- > 0) return hands.held;
        const keys = think(sight, hands, tuning);
        const { left, right, down } = hands.held;
        wait = keys.left === left && keys.right === right && keys.down === down ? GLANCE_TICKS - 1 : 0;
        return keys;
      },
    };
  },
  goals: {
    arcade: {
      name: 'dawn, through all four districts, without a crash',
      within: 8 * 60 * TICKS_PER_SECOND,
      reached: ({ stage }) => stage > DISTRICTS.length,
      missed: ({ crashes }) => crashes > 0,
    },
    classic: { name: 'stage 2', within: 2 * 60 * TICKS_PER_SECOND, reached: ({ stage }) => stage >= 2 },
  },
});
