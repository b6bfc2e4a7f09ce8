import { counted, tuned } from 'oraksil';

/** Lengths are pixels, and a tile is 16. Speeds are pixels a tick, and there are 60 ticks a second. */
export const TUNING = {
  walkSpeed: tuned(1.4, 0.5, 3),
  hearts: counted(5, 1, 9),
  /** How long nothing can hurt the hero after a hit. */
  safeTicks: counted(80, 0, 300),
  /** The side of the square that the broom sweeps. */
  broomReach: tuned(26, 10, 60),
  /** How fast whoever is hit slides away. */
  knockSpeed: tuned(3, 0, 8),

  patrolSpeed: tuned(0.45, 0.1, 2),
  chaseSpeed: tuned(0.95, 0.1, 3),
  sightRange: tuned(88, 0, 300),
  /** How long an enemy goes on looking for a hero that it cannot see. */
  searchTicks: counted(120, 1, 600),

  coinPoints: counted(20, 0, 100),
  enemyPoints: counted(30, 0, 100),
  /** Winning gives a point for each second that is left of these. */
  bonusSeconds: counted(400, 0, 3600),
};
