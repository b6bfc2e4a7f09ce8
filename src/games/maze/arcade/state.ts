import type { Rect, Tick, Tuning, Vector } from 'oraksil';
import type { Maze, MazeSide } from 'oraksil/parts';
import type { TUNING } from './tuning.ts';

export const channels = { left: 'button', right: 'button', up: 'button', down: 'button' } as const;

export const events = [
  'turned',
  'bumped',
  'ate',
  'scored',
  'timeGained',
  'chainRanOut',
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
export type MazeTuning = Tuning<typeof TUNING>;
export type MazeTick = Tick<typeof channels, MazeTuning, MazeEvent>;

export interface Cat extends Rect {
  heading: MazeSide | undefined;
  /** Steps a second. */
  pace: number;
  /** Sixtieths of a step that are left over from the last tick. */
  stepRemainder: number;
  /** Where it is drawn: its centre, ahead by that part of a step, so that it moves smoothly at any pace. */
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
  spawnTick: number;
}

export interface GoldenSnack {
  cell: number;
  ticksLeft: number;
  lifetime: number;
}

/** x and y are its centre. */
export interface Dog extends Vector {
  /** The cells that it walks up and down. */
  patrol: number[];
  /** Pixels from the first of them. */
  distanceAlong: number;
  direction: 1 | -1;
  napTicks: number;
  sniffTicks: number;
}

export interface Rebuild {
  /** The maze that is being taken down. */
  from: Maze;
  ticksLeft: number;
}

export interface State {
  maze: Maze;
  /** How many times the maze has been rebuilt. */
  market: number;
  rebuild: Rebuild | undefined;
  cat: Cat;
  snacks: Snack[];
  golden: GoldenSnack | undefined;
  dogs: Dog[];
  /** Ticks left on the clock. */
  ticksLeft: number;
  /** Ticks left between the end of the clock and the result. */
  endingTicksLeft: number;
  score: number;
  eaten: number;
  lastEatTick: number | undefined;
  /** The multiplier, or 0 while no chain is going. */
  chain: number;
  chainTicks: number;
}
