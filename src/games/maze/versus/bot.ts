import { defineTeamBot, TICKS_PER_SECOND } from 'oraksil';
import { pathDistances } from 'oraksil/parts';
import { steer } from '../arcade/bot/steering.ts';
import { planRoute, type Steps } from './bot/route.ts';
import { catchUp, see } from './bot/sight.ts';
import { game } from './rules.ts';

export const bot = defineTeamBot(game, {
  see,
  begin({ tuning }) {
    // A match has one market, so the distances from each cell are worked out only once.
    const distances: number[][] = [];
    return {
      decide(seen, botInput) {
        if (!seen) return {};
        const steps: Steps = (from, to) => {
          distances[from] ??= pathDistances(seen.maze, from);
          return distances[from][to] ?? 0;
        };
        const sight = catchUp(seen, botInput.since, tuning);
        return steer(sight, planRoute(sight, steps), botInput, tuning.cornering);
      },
    };
  },
  goals: {
    versus: {
      name: 'the end of the match, with 15 snacks for every cat',
      within: 4 * 60 * TICKS_PER_SECOND,
      reached: ({ phase, cats }) => phase === 'over' && cats.every(({ total }) => total >= 15),
    },
  },
});
