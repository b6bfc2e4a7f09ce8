import { aimed, byRank, every, nWay, pause, reachSpeed, ring, sequence, shot, spiral, split } from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, sway } from './attack.ts';

const froth = ring(byRank(6, 12), shot({ speed: byRank(1.6, 2.3), look: LOOKS.pellet }));
const bubble = shot({ speed: 4, look: LOOKS.bubble, does: sequence(reachSpeed(0.6, 70), split(80, froth)) });

/** Big bubbles slow down and burst into rings. */
export const bubbles: Attack = {
  health: 480,
  seconds: 35,
  motion: sway(110, 1),
  core: [spiral({ every: byRank(100, 70), turn: 26 }, ring(7, bubble)), aimedBurst(170)],
  turret: (_, side) =>
    sequence(pause(70 + 40 * side), every(160, aimed(nWay(byRank(2, 4), 36, shot({ speed: 3, look: LOOKS.orb }))))),
  wreck: () => every(200, bubble),
};
