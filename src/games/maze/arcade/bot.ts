import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { catchUp } from './bot/forecast.ts';
import { planRoute } from './bot/route.ts';
import { see } from './bot/sight.ts';
import { steer } from './bot/steering.ts';
import { game } from './rules.ts';

export const bot = defineBot(game, {
  see,
  begin: ({ tuning, timingError = 0 }) => ({
    decide: (sight, botInput) => {
      const now = catchUp(sight, botInput.since, tuning);
      return steer(now, planRoute(now, tuning, 2 * timingError), botInput, tuning.cornering);
    },
  }),
  goals: {
    arcade: { name: '25 snacks', within: 5 * 60 * TICKS_PER_SECOND, reached: ({ eaten }) => eaten >= 25 },
  },
  // Only the clock ends a run, so this says what was happening as it ran out.
  causeOf({ name }, { cat, chain }) {
    if (name !== 'closed') return undefined;
    if (cat.safeTicks > 0) return 'the clock, just after a dog';
    return chain > 1 ? 'the clock, during a chain' : 'the clock, with no chain';
  },
  distance: ({ eaten }) => eaten,
});
