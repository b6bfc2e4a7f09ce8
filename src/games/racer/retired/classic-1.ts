import { counted } from 'oraksil';
import { game as classic } from '../classic/rules.ts';

/** Revision 1 of Classic gave no protection after a crash. In all else it is today's game. */
export const classic1: typeof classic = {
  ...classic,
  modes: {
    classic: {
      revision: 1,
      tuning: { ...classic.modes.classic.tuning, protectionTicks: counted(0, 0, 0) },
      medals: [500, 2000, 7000],
      // So that Classic's own view and bot are used.
      part: classic,
    },
  },
};
