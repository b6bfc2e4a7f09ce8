import {
  aimed,
  angled,
  byRank,
  every,
  pause,
  randomly,
  reachSpeed,
  ring,
  sequence,
  shot,
  spiral,
  volley,
} from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, STILL } from './attack.ts';

const flame = shot({ speed: randomly(4, 7), look: LOOKS.flame, does: reachSpeed(randomly(1.8, 3), 50) });

/** The dragon breathes fire at the crane, between beams from its jaws. */
export const dragonBreath: Attack = {
  health: 860,
  seconds: 40,
  motion: STILL,
  core: [
    sequence(pause(40), every(130, aimed(volley(byRank(14, 34), 2, angled(randomly(-32, 32), flame))))),
    aimedBurst(220),
  ],
  turret: ({ kind, x, y }, side) =>
    sequence(
      pause(120 + x + y),
      spiral(
        { every: kind === 'ring' ? 70 : 210, turn: 10 * side },
        ring(byRank(6, 12), shot({ speed: 1.8, look: LOOKS.wisp })),
      ),
    ),
  wreck: (_, side) => spiral({ every: byRank(50, 30), turn: 53 * side }, shot({ speed: 2.2, look: LOOKS.petal })),
  lasers: {
    every: 170,
    salvos: [
      { from: { x: 0, y: 104 }, angles: [-56, -28, 0, 28, 56] },
      { from: { x: 0, y: 104 }, angles: [-42, -14, 14, 42] },
    ],
  },
};
