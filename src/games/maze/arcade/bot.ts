import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { catchUp } from './bot/forecast.ts';
import { planRoute } from './bot/route.ts';
import { see } from './bot/sight.ts';
import { steer } from './bot/steering.ts';
import { game } from './rules.ts';

export const bot = defineBot(game, {
  see,
  begin: ({ tuning }) => ({
    decide: (sight, botInput) => {
      const now = catchUp(sight, botInput.since, tuning);
      return steer(now, planRoute(now, tuning), botInput, tuning.cornering);
    },
  }),
  goals: {
    arcade: { name: '25 snacks', within: 5 * 60 * TICKS_PER_SECOND, reached: ({ eaten }) => eaten >= 25 },
  },
});
