import { counted } from 'oraksil';
import { game as classic } from '../classic/rules.ts';

/** In revision 1 of Classic the meteors began at once. In all else it is today's game. */
export const classic1: typeof classic = {
  ...classic,
  modes: {
    classic: {
      revision: 1,
      tuning: { ...classic.modes.classic.tuning, showerDelay: counted(0, 0, 0) },
      medals: [150, 500, 1200],
      // So that Classic's own view and bot are used.
      part: classic,
    },
  },
};
