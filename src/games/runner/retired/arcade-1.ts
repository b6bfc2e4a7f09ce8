import { counted, tuned } from 'oraksil';
import { game as arcade } from '../arcade/rules.ts';

/**
 * Revision 1 of Arcade had longer seasons, wider windows, fewer spikes and more rice cakes, and its windows shrank only in
 * the first year. In all else it is today's game.
 */
export const arcade1: typeof arcade = {
  ...arcade,
  modes: {
    arcade: {
      revision: 1,
      tuning: {
        ...arcade.modes.arcade.tuning,
        spikeChance: tuned(0.22, 0, 1),
        recovery: tuned(0.11, 0, 2),
        cakePieces: counted(4, 3, 100),
        firstWindow: counted(18, 8, 24),
        leastWindow: counted(8, 1, 24),
        leastSpikeWindow: counted(1, 1, 24),
        seasonPieces: counted(8, 1, 100),
        lateWindowLoss: tuned(0, 0, 4),
        spikeGrowth: tuned(0, 0, 8),
        pitGrowth: tuned(0, 0, 8),
        edgeOverhang: counted(0, 0, 14),
        openingColumns: counted(30, 20, 100),
      },
      medals: [2000, 12_000, 35_000],
      // So that Arcade's own view and bot are used.
      part: arcade,
    },
  },
};
