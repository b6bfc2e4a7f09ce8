import { counted, tuned } from 'oraksil';

export const TUNING = {
  lives: counted(3, 1, 9),
  /** Pixels a tick that the taxi steers. */
  steering: tuned(5.25, 1, 12),
  /** Pixels by which the taxi's box shrinks on every side in a collision test. */
  inset: counted(5, 0, 15),
  /** Ticks from the last crash to the result. */
  endingTicks: counted(75, 1, 180),
  /** Pixels a tick of sideways speed gained or lost in a tick. */
  grip: tuned(1.75, 0.2, 12),
  /** Pixels a tick at full throttle in the first district. */
  topSpeed: tuned(12, 6, 18),
  /** Pixels a tick that each district adds to it. */
  topSpeedGain: tuned(1, 0, 3),
  /** The speed with no pedal down, as a share of the top speed. */
  cruiseShare: tuned(0.76, 0.3, 1),
  /** The speed on the brake, as a share of the top speed. */
  crawlShare: tuned(0.48, 0.2, 1),
  /** Pixels a tick gained in a tick of throttle. */
  throttle: tuned(0.09, 0.01, 1),
  /** Pixels a tick lost in a tick of braking. */
  brake: tuned(0.26, 0.01, 1),
  /** Pixels a tick gained or lost in a tick with no pedal down. */
  coasting: tuned(0.05, 0.01, 1),
  /** Pixels of road for one point, before the multiplier. */
  pixelsPerPoint: counted(40, 1, 200),
  /** A car passed with no more pixels than this to spare is a near miss. */
  nearGap: counted(13, 1, 40),
  /** Points for a near miss, before the combo and the multiplier. */
  nearPoints: counted(10, 1, 200),
  topCombo: counted(10, 1, 50),
  /** Ticks without a near miss in which the combo drops by one. */
  comboTicks: counted(130, 10, 600),
  /** A hit that is no more pixels wide than this is a glance. */
  glanceDepth: counted(9, 0, 30),
  /** Pixels a tick at which a glance throws the taxi aside. */
  glanceKick: tuned(1.6, 0, 8),
  skidTicks: counted(26, 1, 120),
  /** The share of its grip that the taxi keeps in a skid. */
  skidGrip: tuned(0.12, 0, 1),
  /** Ticks of protection after a crash. */
  safeTicks: counted(140, 30, 600),
  /** Pixels a tick that a crosswind pushes the taxi. */
  wind: tuned(1, 0, 3),
  /** Points for a fare taken to a stop. */
  farePoints: counted(1000, 0, 5000),
  /** Every so many fares bring an extra life. */
  faresPerLife: counted(4, 1, 20),
  mostLives: counted(5, 1, 9),
  /** Pixels of road from one car to the next at the start, on average, where there is room. */
  spacing: counted(340, 0, 2000),
  /** Pixels that each district takes from this. */
  spacingLoss: counted(105, 0, 300),
  /** The share of the taxi's speed that the traffic loses with each district after dawn. */
  rushHour: tuned(0.1, 0, 0.4),
  /** Ticks, at top speed, for which both lanes are clear where the clear line changes lane, in the first district. */
  shiftTicks: counted(36, 26, 50),
  /** Ticks that each district takes from this, down to 26. */
  shiftLoss: counted(3, 0, 12),
  /** Ticks, at top speed, for which a driver is seen to indicate before changing lane. */
  signalTicks: counted(36, 30, 40),
};
