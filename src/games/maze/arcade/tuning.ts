import { counted, tuned } from 'oraksil';

/** The cat moves in steps of five pixels, so 60 steps a second is five pixels a tick. */
export const TUNING = {
  /** Seconds on the clock at the start. */
  seconds: counted(60, 5, 99),
  /** Steps a second at the start. */
  pace: counted(63, 20, 600),
  /** Steps a second gained with each snack. */
  paceGain: counted(1, 0, 60),
  /** Steps a second that the cat never exceeds. */
  topPace: counted(102, 20, 6000),
  /** Snacks on the street at once. */
  snacks: counted(3, 1, 8),
  /** Points for a snack, before the multiplier. */
  snackPoints: counted(10, 1, 100),
  /** Ticks from the end of the clock to the result. */
  endingTicks: counted(60, 1, 180),
  /** Cells of path from the cat to a new snack, at the least and at the most. */
  nearest: counted(5, 1, 20),
  farthest: counted(10, 1, 60),
  /** Pixels before or past an opening from which the cat still turns into it. */
  cornering: counted(15, 0, 40),
  /** Ticks within which a second turn waits behind the first, instead of replacing it. */
  doubleTapTicks: counted(12, 0, 30),
  /** The share of dead ends that are opened into loops. */
  loopShare: tuned(0.75, 0, 1),
  /** Ticks within which the next snack continues a chain. */
  chainTicks: counted(180, 30, 600),
  /** The highest multiplier. */
  topChain: counted(9, 1, 20),
  /** Ticks that a chained snack adds to the clock in the first market. */
  bonusTicks: counted(84, 0, 300),
  /** Ticks that this bonus loses with each rebuild. */
  bonusLoss: counted(12, 0, 60),
  /** Ticks of bonus that are left however late it gets. */
  leastBonus: counted(18, 0, 300),
  /** The golden snack comes this many snacks into each market. */
  goldenAfter: counted(4, 1, 30),
  /** Cells of path from the cat to the golden snack, at the least. */
  goldenDistance: counted(13, 1, 40),
  /** How long the golden snack stays, as a multiple of the time that the run to it takes. */
  goldenSlack: tuned(1.7, 1, 5),
  /** How many plain snacks the golden one is worth. */
  goldenWorth: counted(5, 1, 20),
  /** Ticks that it adds to the clock. */
  goldenTicks: counted(240, 0, 600),
  /** Snacks between rebuilds. */
  snacksPerMarket: counted(10, 1, 50),
  /** Ticks that a rebuild takes. The clock stops for them. */
  rebuildTicks: counted(84, 20, 240),
  mostDogs: counted(3, 0, 3),
  /** Cells in a dog's patrol route. */
  beatLength: counted(9, 2, 14),
  /** Pixels a tick that the first dog walks. */
  dogSpeed: tuned(2.6, 0.5, 8),
  /** Pixels a tick that dogs gain with each rebuild. */
  dogSpeedGain: tuned(0.25, 0, 1),
  /** Pixels a tick that no dog exceeds. */
  topDogSpeed: tuned(5.5, 0.5, 12),
  /** Ticks that a dog sleeps, harmless, after a rebuild. */
  napTicks: counted(75, 30, 300),
  /** Ticks that a dog sniffs at each end of its patrol route. */
  sniffTicks: counted(30, 0, 180),
  /** Pixels between the centres of a dog and the cat that it catches. */
  dogReach: tuned(46, 10, 90),
  /** Ticks that being caught takes off the clock. */
  dogCost: counted(300, 0, 1200),
  /** Ticks after being caught in which no dog can catch the cat again. */
  safeTicks: counted(120, 30, 600),
};
