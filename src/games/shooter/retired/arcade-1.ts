import { counted, tuned } from 'oraksil';
import { game as arcade } from '../arcade/rules.ts';

/**
 * Revision 1 of Arcade was played under the header too. It had no multiplier, no gentler first stage and no extra
 * lives on Easy, and bullets stayed when a boss was announced. In all else it is today's game.
 */
export const arcade1: typeof arcade = {
  ...arcade,
  modes: {
    arcade: {
      revision: 1,
      tuning: {
        ...arcade.modes.arcade.tuning,
        headerHeight: counted(0, 0, 0),
        mostMultiplier: counted(1, 1, 1),
        easyLives: counted(0, 0, 0),
        openingEase: tuned(0, 0, 0),
        clearsForBoss: counted(0, 0, 0),
      },
      medals: [40_000, 250_000, 650_000],
      // So that Arcade's own view and bot are used.
      part: arcade,
    },
  },
};
