import {
  angled,
  byRank,
  every,
  homing,
  nWay,
  pause,
  reachSpeed,
  ring,
  sequence,
  shot,
  spiral,
  volley,
} from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, sway } from './attack.ts';

const fish = shot({
  speed: 2,
  look: LOOKS.seeker,
  does: sequence(pause(24), reachSpeed(byRank(3, 4), 60), homing(byRank(1.6, 2.1), 80)),
});

/** Shoals of homing shots that give up after a while, through slow rings. */
export const shoal: Attack = {
  health: 760,
  seconds: 40,
  motion: sway(150, 1.1),
  core: [
    spiral({ every: byRank(60, 42), turn: 5 }, ring(byRank(14, 28), shot({ speed: 1.9, look: LOOKS.pellet }))),
    every(170, nWay(byRank(3, 7), 220, fish)),
    aimedBurst(200),
  ],
  turret: ({ x }, side) =>
    sequence(pause(Math.abs(x) + 40 * side), every(170, volley(byRank(2, 5), 8, angled(-75 * side, fish)))),
  wreck: () => every(150, ring(byRank(4, 9), shot({ speed: 2.5, look: LOOKS.orb }))),
};
