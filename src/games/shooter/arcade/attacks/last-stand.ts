import {
  aimed,
  byRank,
  curve,
  every,
  orbit,
  type Pattern,
  pause,
  ring,
  sequence,
  shot,
  spiral,
  split,
} from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, sway } from './attack.ts';

const blossom = (direction: number, look: number): Pattern =>
  spiral(
    { every: byRank(22, 12), turn: 7.5 * direction },
    ring(byRank(6, 8), shot({ speed: 2.2, look, does: curve(-0.35 * direction, 120) })),
  );
const shell = shot({
  speed: 3,
  look: LOOKS.bubble,
  does: split(70, ring(byRank(5, 8), shot({ speed: 1.8, look: LOOKS.pellet }))),
});
const wheel = orbit({ count: byRank(4, 7), radius: 44, spin: 2, speed: 2, look: LOOKS.wisp });

/** Two spirals cross like a chrysanthemum, with wheels and bursting shells among them. */
export const lastStand: Attack = {
  health: 1000,
  seconds: 50,
  motion: sway(50, 0.4, 60),
  core: [blossom(1, LOOKS.petal), blossom(-1, LOOKS.flame), aimedBurst(160)],
  turret: ({ kind, x, y }) => sequence(pause(260 + 2 * x + 3 * y), every(420, kind === 'ring' ? aimed(wheel) : shell)),
  wreck: () => every(190, aimed(shot({ speed: 2.8, look: LOOKS.orb }))),
};
