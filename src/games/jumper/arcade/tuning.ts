import { counted, tuned } from 'oraksil';

export const TUNING = {
  /** Pixels a tick gained each tick while steering. */
  acceleration: 0.9,
  /** The share of its sideways speed that the rabbit gains each tick. */
  friction: tuned(-0.17, -1, -0.02),
  /** Pixels a tick below which the rabbit stands still. */
  deadZone: 0.1,
  /** Pixels a tick gained each tick. */
  gravity: tuned(0.8, 0.2, 2.4),
  /** Pixels a tick. */
  jumpSpeed: 17.5,
  /** Pixels a tick to which letting go slows the rise. */
  jumpCut: tuned(5, 0, 60),
  coyoteTicks: counted(6, 0, 30),
  bufferTicks: counted(5, 0, 30),
  /** Pixels a tick, up or down, within which a held jump feels only the share `apexGravity` of gravity. */
  apexSpeed: tuned(2.5, 0, 8),
  apexGravity: tuned(0.5, 0.1, 1),
  /** The fastest fall, in pixels a tick. */
  terminalSpeed: tuned(12, 4, 10_000),
  /** Parts of a pixel to which moves are rounded, or 0 for none. */
  subpixels: counted(256, 0, 1024),
  /** Pixels past a side at which the rabbit's feet wrap round. */
  wrapMargin: counted(0, 0, 14),

  hearts: counted(3, 1, 9),
  /** Ticks of safety after a hit. */
  safeTicks: counted(110, 0, 600),
  /** Ticks after a lost heart in which a fall costs nothing, so that one failed dodge or one held key does not cost two. */
  freeFallTicks: counted(110, 0, 600),
  /** Pixels a tick. */
  bulletSpeed: tuned(14, 2, 20),
  /** Ticks between shots while fire is held, or 0 for one shot a press. */
  reloadTicks: counted(16, 0, 60),
  /** Pixels a tick. */
  springSpeed: 26,
  stompSpeed: 15,
  /** Ticks from first step to collapse, and from collapse to return. */
  crumbleTicks: counted(42, 1, 240),
  mendTicks: counted(110, 1, 600),

  /** Ticks between announced meteors on the ground, and the sections climbed by which that has halved. */
  meteorInterval: counted(300, 30, 2000),
  meteorHalving: tuned(12, 1, 100),
  /** Ticks for which a meteor is announced. */
  warningTicks: counted(50, 30, 180),
  /** Ticks that an hourglass lasts, and the share of their speed that it leaves meteors. */
  slowTicks: counted(600, 0, 3600),
  slowShare: tuned(0.4, 0.1, 1),

  /** Rice cakes that make the Moon appear, and the lowest section at which it can be. */
  moonCakes: counted(15, 0, 60),
  moonFlight: counted(22, 1, 100),

  platformPoints: counted(10, 0, 1000),
  killPoints: counted(50, 0, 1000),
  /** The highest score multiplier for kills in one jump. */
  longestCombo: counted(8, 1, 20),
  cakePoints: counted(100, 0, 1000),
  moonPoints: counted(3000, 0, 10_000),
};
