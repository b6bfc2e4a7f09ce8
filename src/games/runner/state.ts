import type { Rect, Size, Tick, Tuning, Vector } from 'oraksil';
import type { Body } from 'oraksil/parts';
import type { classic } from './tuning.ts';

export const SCREEN: Size = { width: 1200, height: 750 };

/** Pixels from the left of the view to the child. */
export const CHILD_ON_SCREEN = 420;

export const channels = { left: 'button', right: 'button', jump: 'button', slide: 'button', toss: 'button' } as const;

export const events = [
  'jumped',
  'landed',
  'slid',
  'sprang',
  'skated',
  'cracked',
  'crumbled',
  'stumbled',
  'bumped',
  'spiked',
  'fell',
  'flagReached',
  'persimmonTaken',
  'goldenTaken',
  'multiplierRose',
  'cakeTaken',
  'tossed',
  'seasonBegan',
  'munched',
  'roared',
  'caught',
] as const;

export type RunnerEvent = (typeof events)[number];
export type RunnerTuning = Tuning<typeof classic>;
export type RunnerTick = Tick<typeof channels, RunnerTuning, RunnerEvent>;

export type Shape = 'roundLeft' | 'flat' | 'roundRight';
export type Surface = 'earth' | 'ledge' | 'spring' | 'ice';
export type Feature = 'none' | 'spike' | 'branch' | 'rock' | 'grass';

/** One column of land, from its top down. A pit has one too, which nothing stands on. */
export interface Column extends Rect {
  /** Tiles above the lowest ground. Below 0 is a pit. */
  depth: number;
  shape: Shape;
  surface: Surface;
  feature: Feature;
  oneWay: boolean;
  /** Pixels a tick at which it is run. */
  pace: number;
  /** Seasons since the start: 0 is the first spring, and 4 the second. */
  season: number;
  /** The tick of the first step on the ledge that it is part of, or 0. */
  troddenAt: number;
}

export interface Child extends Body {
  /** 1 is right and -1 is left. */
  facing: number;
  /** Pixels a tick, kept through a jump. */
  pace: number;
  sliding: boolean;
  /** Ticks of slide used since the button went down. */
  slid: number;
  /** Ticks left of a stumble. */
  stumble: number;
  /** Whether it is up against a wall. */
  stuck: boolean;
  landedAt: number;
}

/** Its place is the ground under its jaws. */
export interface Tiger extends Vector {
  vy: number;
  /** Pixels behind the child that it is making for. */
  lead: number;
  /** Ticks left of a rice cake. */
  eating: number;
  /** The x of the last firm ground that the child stood on. */
  brink: number;
  /** Where the child has been, oldest first. The tiger goes the same way. */
  trail: Vector[];
}

export interface Treat extends Vector {
  readonly kind: 'persimmon' | 'golden' | 'cake';
}

export interface TossedCake extends Vector {
  /** Ticks in the air. */
  age: number;
}

export type Fate = 'running' | 'spiked' | 'fallen' | 'caught' | 'home';

export interface State {
  /** The tick that was played last. */
  clock: number;
  child: Child;
  /** Side by side, from left to right. */
  land: Column[];
  /** How many pieces of land have been made. */
  pieces: number;
  /** The flag's x, where there is a flag. */
  flag: number | null;
  tiger: Tiger | null;
  treats: Treat[];
  tossed: TossedCake | null;
  cakes: number;
  /** Persimmons since the last stumble. */
  streak: number;
  /** Seasons since the start, and the tick at which this one began. */
  season: number;
  seasonAt: number;
  /** The furthest column reached. */
  furthest: number;
  score: number;
  fate: Fate;
  /** Ticks since the run's fate was settled. */
  ending: number;
}
