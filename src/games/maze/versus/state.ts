import type { Options, Tick, Tuning } from 'oraksil';
import type { Maze } from 'oraksil/parts';
import type { Cat, channels, Snack } from '../arcade/state.ts';
import type { TUNING } from './tuning.ts';

export const options = { players: { choices: ['2', '3', '4'], default: '2' } } as const;

export const events = [
  'countedIn',
  'started',
  'turned',
  'bumped',
  'ate',
  'chilliCame',
  'chilliEaten',
  'cooled',
  'touched',
  'countedDown',
  'roundEnded',
  'matchEnded',
] as const;

export type VersusEvent = (typeof events)[number];
export type VersusTuning = Tuning<typeof TUNING>;
export type VersusTick = Tick<typeof channels, VersusTuning, VersusEvent, Options<typeof options>>;

/** One player's cat. While its `safeTicks` last, no fast cat can make it drop snacks. */
export interface Rival extends Cat {
  /** The corner that it started this round in, from 0, clockwise from the top left. */
  corner: number;
  /** Snacks that it holds in this round. */
  snacks: number;
  /** Snacks that it held at the ends of the rounds so far. */
  total: number;
  roundsWon: number;
  /** Ticks for which it is still fast. */
  chilliTicks: number;
  lastEatTick: number | undefined;
}

export interface SharedSnack extends Snack {
  /** The cell of the cat that dropped it, if one did. */
  droppedFrom: number | undefined;
}

export interface State {
  maze: Maze;
  /** Which street the market is in. It changes only the colours. */
  street: number;
  /** From 0. */
  round: number;
  phase: 'ready' | 'playing' | 'result' | 'over';
  /** Ticks left in this phase. */
  ticksLeft: number;
  /** In the order of the players. */
  cats: Rival[];
  snacks: SharedSnack[];
  /** The chilli's cell, while there is one. */
  chilli: number | undefined;
  /** Ticks until the next one comes. */
  chilliWaitTicks: number;
  /** Whether this round has decided the match. */
  isDecided: boolean;
}
