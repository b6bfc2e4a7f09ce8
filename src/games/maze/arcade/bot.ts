import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { catchUp } from './bot/forecast.ts';
import { steer } from './bot/route.ts';
import { see } from './bot/sight.ts';
import { game } from './rules.ts';

export const bot = defineBot(game, {
  see,
  begin: ({ tuning }) => ({
    decide: (sight, botInput) => steer(catchUp(sight, botInput.since, tuning), botInput, tuning),
  }),
  goals: {
    arcade: { name: '25 snacks', within: 5 * 60 * TICKS_PER_SECOND, reached: ({ eaten }) => eaten >= 25 },
  },
});
