import { aimed, every, inTurn, motionFromColumns, nWay, pause, ring, shot, spiral, volley } from 'oraksil/parts';
import { LOOKS } from '../field.ts';
import type { Attack } from './attack.ts';

const TURRETS = {
  aimed: every(70, aimed(volley(3, 7, shot({ speed: 5, look: LOOKS.needle })))),
  fan: every(110, nWay(5, 80, shot({ speed: 3, look: LOOKS.orb }))),
  ring: spiral({ every: 36, turn: 11 }, ring(8, shot({ speed: 2.4, look: LOOKS.pellet }))),
};

/** Classic: the tutorial's motion table, and its three kinds of turret. */
export const patrol: Attack = {
  health: 520,
  motion: motionFromColumns([
    [-1, -1, 1, 0, 1, -1, 180],
    [-1, -1, -1, 0, 1, -1, 180],
    [-1, -1, -1, 0, 1, -1, 180],
    [-1, -1, 1, 0, 1, -1, 180],
    [-1, -1, 0, 1, 3, -1, 150],
    [-1, -1, 0, -1, 3, -1, 150],
  ]),
  core: [],
  // Each pair takes turns.
  turret: ({ kind, x, y }) => inTurn(pause(x < 0 || (x === 0 && y < 0) ? 60 : 110), TURRETS[kind]),
};
