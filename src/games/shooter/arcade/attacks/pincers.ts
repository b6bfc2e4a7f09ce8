import {
  angled,
  byRank,
  curve,
  every,
  layered,
  nWay,
  type Pattern,
  pause,
  ring,
  sequence,
  shot,
  spiral,
  volley,
} from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, sway } from './attack.ts';

/** Streams curve in from both claws, and close on the middle. */
export const pincers: Attack = {
  health: 520,
  seconds: 35,
  motion: sway(130, 0.9, 20),
  core: [
    spiral({ every: 64, turn: 7 }, ring(byRank(14, 30), shot({ speed: 2.1, look: LOOKS.pellet }))),
    aimedBurst(140),
  ],
  turret(_, side): Pattern {
    const blade = shot({ speed: byRank(2.8, 3.6), look: LOOKS.petal, does: curve(0.75 * side, 100) });
    return sequence(pause(30), every(70, volley(byRank(6, 11), 5, angled(-50 * side, nWay(3, 60, blade)))));
  },
  wreck: (_, side) => every(120, angled(14 * side, layered(byRank(2, 5), 1.8, shot({ speed: 2, look: LOOKS.orb })))),
};
