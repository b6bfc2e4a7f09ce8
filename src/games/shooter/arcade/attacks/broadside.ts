import {
  aimed,
  angled,
  byRank,
  every,
  layered,
  nWay,
  type Pattern,
  pause,
  randomly,
  ring,
  sequence,
  shot,
  spiral,
  volley,
} from 'oraksil/parts';
import { LOOKS } from '../../sizes.ts';
import { type Attack, aimedBurst, type Mount, sway } from './attack.ts';

function turretPattern({ kind, y }: Mount, side: number): Pattern {
  if (kind === 'ring') {
    return spiral(
      { every: byRank(34, 20), turn: 8 * side },
      ring(byRank(7, 10), shot({ speed: 2.3, look: LOOKS.pellet })),
    );
  }
  if (kind === 'aimed') {
    return sequence(
      pause(70 + 35 * side),
      every(120, aimed(volley(byRank(2, 5), 5, shot({ speed: 5, look: LOOKS.needle })))),
    );
  }
  return sequence(
    pause(y < 0 ? 30 : 100),
    every(140, nWay(y < 0 ? byRank(4, 8) : byRank(5, 9), 110, shot({ speed: 2.8, look: LOOKS.orb }))),
  );
}

/** All six turrets at once: the three classic patterns. */
export const broadside: Attack = {
  health: 820,
  seconds: 40,
  motion: sway(150, 1, 20),
  core: [aimedBurst(180)],
  turret: turretPattern,
  wreck: () => every(byRank(90, 55), angled(randomly(-50, 50), layered(3, 1.5, shot({ speed: 2, look: LOOKS.flame })))),
};
