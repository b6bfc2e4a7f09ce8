import { counted } from 'oraksil';
import { game as arcade } from '../arcade/rules.ts';

/** Revision 1 of Arcade gave longer to continue a chain, and more time for doing so. In all else it is today's game. */
export const arcade1: typeof arcade = {
  ...arcade,
  modes: {
    arcade: {
      revision: 1,
      tuning: { ...arcade.modes.arcade.tuning, chainTicks: counted(210, 30, 600), bonusTicks: counted(105, 0, 300) },
      medals: [800, 4000, 10_000],
      // So that Arcade's own view and bot are used.
      part: arcade,
    },
  },
};
