import { counted, tuned } from 'oraksil';

export const TUNING = {
  /** Pixels a tick at the start, what each piece of land adds, and the most. */
  runSpeed: tuned(8, 3, 14),
  speedGain: tuned(0.15625, 0, 0.5),
  topSpeed: tuned(14, 3, 20),
  /** Pixels a tick gained each tick. */
  gravity: tuned(1, 0.3, 2.4),
  /** Pixels a tick. */
  jumpSpeed: tuned(18, 0, 30),
  /** Pixels a tick to which letting go slows the rise. At `jumpSpeed` or above, every jump is the same. */
  jumpCut: tuned(7, 0, 30),
  coyoteTicks: counted(6, 0, 30),
  bufferTicks: counted(5, 0, 30),
  /** Pixels a tick, up or down, within which a held jump feels only the share `apexGravity` of gravity. */
  apexSpeed: tuned(2.5, 0, 8),
  apexGravity: tuned(0.5, 0.1, 1),
  /** The fastest fall, in pixels a tick. */
  terminalSpeed: tuned(18, 8, 10_000),
  /** Parts of a pixel to which moves are rounded, or 0 for none. */
  subpixels: counted(256, 0, 1024),
  /** Pixels by which the hurtbox is inside the body at the front, back, top and bottom. */
  hurtInset: counted(6, 0, 12),
  /** The chance of a spike on a flat column. */
  spikeChance: tuned(0.4, 0, 1),

  /** The most ticks that one slide lasts. */
  slideTicks: counted(48, 30, 240),
  /** Pixels a tick at which a spring throws. */
  springSpeed: tuned(24, 18, 28),
  /** Ticks from the first step on a ledge to its fall. */
  crumbleTicks: counted(22, 10, 120),
  /** How many times faster the child runs on ice. */
  iceBoost: tuned(1.25, 1, 1.5),

  /** The `jumpSpeed` that land is built for. It is separate, so that trying out a jump leaves the land as it is. */
  landJumpSpeed: tuned(18, 14, 30),
  /** Ticks of take-off window that every jump is given at first, and by the end of the first year. */
  firstWindow: counted(10, 8, 24),
  leastWindow: counted(5, 1, 24),
  /** Ticks of window lost in each season after the first year. */
  lateWindowLoss: tuned(1.5, 0, 4),
  /** The window for spikes never shrinks below this. Unlike an edge, they give no coyote time. */
  leastSpikeWindow: counted(6, 1, 24),
  /** Columns that each season adds to a row of spikes, as far as the window allows. */
  spikeGrowth: tuned(3, 0, 8),
  /** The same for a pit. */
  pitGrowth: tuned(0.5, 0, 8),
  /** Pixels by which a window counts on the child's middle being past an edge, as she leaves it or lands on it. */
  edgeOverhang: counted(14, 0, 14),
  /** Level columns before the first obstacle. */
  openingColumns: counted(50, 20, 100),
  /** Pieces of land in a season. */
  seasonPieces: counted(4, 1, 100),

  /** Pixels from the child to the tiger's mouth after clean running. */
  restingLead: tuned(250, 60, 400),
  /** Pixels of lead lost to a stumble, to hitting a wall, and to each tick spent against it. */
  stumbleCost: tuned(95, 0, 400),
  wallCost: tuned(50, 0, 400),
  stuckCost: tuned(1.5, 0.1, 10),
  /** Pixels of lead won back each tick. */
  recovery: tuned(0.04, 0, 2),
  /** Ticks after a stumble in which there cannot be another. */
  stumbleTicks: counted(45, 1, 240),
  /** Rice cakes at the start and at most, and the ticks for which the tiger stops to eat one. */
  firstCakes: counted(1, 0, 9),
  mostCakes: counted(3, 0, 9),
  eatingTicks: counted(50, 0, 240),
  /** Pieces of land from one rice cake to the next. */
  cakePieces: counted(12, 3, 100),

  columnPoints: counted(1, 0, 100),
  persimmonPoints: counted(10, 0, 100),
  goldenPoints: counted(50, 0, 1000),
  /** Persimmons without a stumble for each step of the multiplier, and its top. */
  streakStep: counted(25, 1, 200),
  topMultiplier: counted(5, 1, 20),
};
