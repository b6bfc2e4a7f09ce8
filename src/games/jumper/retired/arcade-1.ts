import { counted } from 'oraksil';
import { game as arcade } from '../arcade/rules.ts';

/** In revision 1 of Arcade every fall cost a heart, even just after one was lost. In all else it is today's game. */
export const arcade1: typeof arcade = {
  ...arcade,
  modes: {
    arcade: {
      revision: 1,
      tuning: { ...arcade.modes.arcade.tuning, freeFallTicks: counted(0, 0, 0) },
      medals: [1500, 5000, 12_000],
      // So that Arcade's own view and bot are used.
      part: arcade,
    },
  },
};
