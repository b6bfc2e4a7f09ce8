import { aimed, byRank, curve, every, nWay, pause, ring, sequence, shot, spiral, wind } from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, sway } from './attack.ts';

const arm = shot({ speed: byRank(2, 2.6), look: LOOKS.petal, does: sequence(curve(-0.5, 110), wind(0, 0.5, 120)) });

/** A spiral whose arms bend back and drift down, from a centre that wanders. */
export const whirlpool: Attack = {
  health: 700,
  seconds: 38,
  motion: sway(130, 0.7, 10),
  core: [spiral({ every: byRank(13, 7), turn: byRank(17, 11) }, ring(5, arm)), aimedBurst(150)],
  turret: ({ kind }, side) =>
    kind === 'ring'
      ? spiral({ every: byRank(80, 50), turn: 13 * side }, ring(7, shot({ speed: 1.7, look: LOOKS.wisp })))
      : sequence(pause(120 + 55 * side), every(220, aimed(nWay(3, 40, shot({ speed: 3, look: LOOKS.orb }))))),
  wreck: (_, side) => spiral({ every: byRank(36, 22), turn: -47 * side }, shot({ speed: 2, look: LOOKS.orb })),
};
