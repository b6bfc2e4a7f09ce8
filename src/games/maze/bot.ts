import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { catchUp } from './bot/forecast.ts';
import { steer } from './bot/route.ts';
import { see } from './bot/sight.ts';
import { maze } from './rules.ts';

export const bot = defineBot(maze, {
  see,
  begin({ mode, tuning }) {
    const isBuffered = mode === 'arcade';
    return {
      decide: (sight, hands) =>
        steer(catchUp(sight, hands.since, tuning, isBuffered), hands, tuning, isBuffered ? tuning.cornering : 0),
    };
  },
  goals: {
    arcade: { name: '25 snacks', within: 5 * 60 * TICKS_PER_SECOND, reached: ({ eaten }) => eaten >= 25 },
    classic: { name: '10 snacks', within: 60 * TICKS_PER_SECOND, reached: ({ eaten }) => eaten >= 10 },
  },
});
