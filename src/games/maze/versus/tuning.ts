import { counted } from 'oraksil';

/** A cat moves in steps of five pixels, so 60 steps a second is five pixels a tick. */
export const TUNING = {
  /** Seconds in a round. */
  seconds: counted(60, 5, 99),
  /** The most rounds in a match. A cat that has won more than half of them wins at once. */
  rounds: counted(3, 1, 5),
  /** Ticks before each round, in which players find their cats. */
  readyTicks: counted(180, 60, 300),
  /** Ticks for which the result of a round is shown. */
  resultTicks: counted(150, 30, 300),
  /** Steps a second, and the same with a chilli. */
  pace: counted(72, 20, 240),
  chilliPace: counted(114, 20, 240),
  /** Pixels before or past an opening from which a cat still turns into it. */
  cornering: counted(15, 0, 40),
  /** Ticks within which a second turn waits behind the first, instead of replacing it. */
  doubleTapTicks: counted(12, 0, 30),
  /** How many more snacks than cats there are. */
  spareSnacks: counted(2, 0, 6),
  /** Cells of path from every cat to a new snack or chilli, at the least. */
  nearest: counted(4, 1, 10),
  /** Ticks from the start of a round, or the eating of a chilli, until the next chilli comes. */
  chilliWaitTicks: counted(660, 60, 1800),
  /** Ticks for which a chilli makes a cat fast. */
  chilliTicks: counted(300, 30, 900),
  /** Pixels between the centres of a fast cat and one that it touches. */
  touchReach: counted(60, 20, 90),
  /** Snacks that a touched cat drops. */
  dropped: counted(3, 1, 6),
  /** Ticks for which a dropped snack is in the air, where nobody can eat it. */
  flightTicks: counted(24, 1, 90),
};
