import type { Rect, Size, Tick, Tuning, Vector } from 'oraksil';
import type { Maze, MazeSide } from 'oraksil/parts';
import type { classic } from './tuning.ts';

/** The alleys, and the panel beside them. */
export const SCREEN: Size = { width: 1502, height: 902 };

export const channels = { left: 'button', right: 'button', up: 'button', down: 'button' } as const;

export const events = [
  'turned',
  'bumped',
  'ate',
  'scored',
  'timeGained',
  'chainEnded',
  'goldenCame',
  'goldenEaten',
  'goldenWent',
  'rebuilding',
  'rebuilt',
  'barked',
  'caught',
  'countedDown',
  'closed',
] as const;

export type MazeEvent = (typeof events)[number];
export type MazeTuning = Tuning<typeof classic>;
export type MazeTick = Tick<typeof channels, MazeTuning, MazeEvent>;

export interface Cat extends Rect {
  heading: MazeSide | undefined;
  /** Steps a second. */
  pace: number;
  /** Sixtieths of a step that are left over from the last tick. */
  carry: number;
  /** Its middle, led by that part of a step, so that it glides at any pace. */
  centre: Vector;
  isMoving: boolean;
  /** Turns that were asked for and wait for an opening: two at most. */
  turns: MazeSide[];
  /** Ticks since the last of them was asked for. */
  sinceTap: number;
  /** The cell of the last turn, until the cat has left it. */
  turnedIn: number | undefined;
  /** Ticks for which dogs cannot catch it. */
  safeTicks: number;
}

export interface Snack {
  cell: number;
  /** Which dish it is. They are all worth the same. */
  dish: number;
  servedAt: number;
}

export interface GoldenSnack {
  cell: number;
  ticksLeft: number;
  lifetime: number;
}

/** A dog, by its centre. */
export interface Dog extends Vector {
  /** The cells that it walks up and down. */
  beat: number[];
  /** Pixels from the first of them. */
  along: number;
  way: 1 | -1;
  napTicks: number;
  sniffTicks: number;
}

export interface Rebuild {
  /** The alleys that are being taken down. */
  from: Maze;
  ticksLeft: number;
}

export interface State {
  alleys: Maze;
  /** How many times the alleys have been rebuilt. */
  market: number;
  rebuild: Rebuild | undefined;
  cat: Cat;
  snacks: Snack[];
  golden: GoldenSnack | undefined;
  dogs: Dog[];
  /** On the clock. */
  ticksLeft: number;
  /** Ticks left between the end of the clock and the result. */
  ending: number;
  score: number;
  eaten: number;
  ateAt: number | undefined;
  /** The multiplier, or 0 while no chain is going. */
  chain: number;
  chainTicks: number;
}
