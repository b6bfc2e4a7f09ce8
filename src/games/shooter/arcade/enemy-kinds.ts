import {
  aimed,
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
import { LOOKS } from '../sizes.ts';

interface Kind {
  readonly health: number;
  /** Pixels. Shots hit within this, and the crane crashes within half of it. */
  readonly radius: number;
  readonly score: number;
  readonly gun: Pattern;
}

/** Pixels a tick. */
export const GUNBOAT_RING_SPEED = 2.2;

/** The enemies of one wave wait for different times before they fire. */
const staggered = (pattern: Pattern): Pattern => sequence(pause(randomly(0, 40)), pattern);

export const ENEMIES = {
  rayKite: {
    health: 3,
    radius: 20,
    score: 100,
    gun: staggered(every(byRank(170, 60), aimed(shot({ speed: byRank(2.6, 3.8), look: LOOKS.pellet })))),
  },
  magpie: {
    health: 4,
    radius: 20,
    score: 150,
    gun: staggered(every(byRank(190, 90), aimed(layered(byRank(1, 3), 1.4, shot({ speed: 3.2, look: LOOKS.needle }))))),
  },
  hornet: {
    health: 8,
    radius: 20,
    score: 250,
    gun: staggered(every(byRank(170, 100), aimed(nWay(byRank(2, 5), 44, shot({ speed: 3, look: LOOKS.petal }))))),
  },
  lantern: {
    health: 14,
    radius: 22,
    score: 400,
    gun: staggered(
      spiral({ every: byRank(150, 100), turn: 15 }, ring(byRank(6, 14), shot({ speed: 2, look: LOOKS.wisp }))),
    ),
  },
  gunboat: {
    health: 80,
    radius: 40,
    score: 1500,
    gun: every(
      50,
      sequence(
        aimed(volley(3, 12, nWay(byRank(3, 7), 70, shot({ speed: 3, look: LOOKS.orb })))),
        pause(40),
        spiral(
          { every: 10, turn: 8, count: byRank(2, 5) },
          ring(12, shot({ speed: GUNBOAT_RING_SPEED, look: LOOKS.pellet })),
        ),
      ),
    ),
  },
} satisfies Record<string, Kind>;

export type EnemyKind = keyof typeof ENEMIES;
