import { angled, byRank, every, layered, pause, randomly, ring, sequence, shot, spiral, wind } from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, STILL } from './attack.ts';

const raindrop = shot({ speed: randomly(1, 2.6), look: LOOKS.pellet, does: wind(0, 1.5, 90) });

/** Announced bolts box the crane in, while rain falls between them. */
export const lightning: Attack = {
  health: 700,
  seconds: 38,
  motion: STILL,
  core: [spiral({ every: 75, turn: 8 }, ring(byRank(10, 24), shot({ speed: 2.2, look: LOOKS.wisp }))), aimedBurst(210)],
  turret: (_, side) => sequence(pause(20), every(byRank(30, 13), angled(randomly(-25 * side, 95 * -side), raindrop))),
  wreck: () =>
    every(130, angled(randomly(-25, 25), layered(byRank(2, 4), 1.6, shot({ speed: 2.4, look: LOOKS.needle })))),
  lasers: {
    every: 130,
    salvos: [
      { from: { x: -120, y: 0 }, angles: [-22, 0, 22] },
      { from: { x: 120, y: 0 }, angles: [-22, 0, 22] },
      { from: { x: 0, y: 56 }, angles: [-50, -30, -10, 10, 30, 50] },
    ],
  },
};
