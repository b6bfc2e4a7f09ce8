import { counted, tuned } from 'oraksil';

/** Lengths are pixels, and a tile is 16. Speeds are pixels a tick, and there are 60 ticks a second. */
export const TUNING = {
  // `stepBody` reads these. A full jump rises a little over three tiles, and clears a gap of four.
  gravity: tuned(0.3, 0.1, 1),
  jumpSpeed: tuned(6, 2, 10),
  jumpCut: tuned(2.5, 0, 10),
  terminalSpeed: tuned(6, 1, 12),
  acceleration: tuned(0.36, 0.1, 1),
  friction: tuned(-0.18, -1, -0.05),
  deadZone: tuned(0.05, 0, 0.09),
  climbSpeed: tuned(1.25, 0.5, 3),
  coyoteTicks: counted(6, 0, 20),
  bufferTicks: counted(5, 0, 20),

  hearts: counted(4, 1, 9),
  /** How fast a hero bounces up from an enemy. */
  bounceSpeed: tuned(4.5, 0, 10),
  /** How long enemies cannot hurt a hero who has just come back. */
  safeTicks: counted(90, 0, 300),

  tangerinePoints: counted(10, 0, 100),
  enemyPoints: counted(20, 0, 100),
  /** Finishing a level gives a point for each second that is left of these, and 100 more. */
  bonusSeconds: counted(120, 0, 600),
};
