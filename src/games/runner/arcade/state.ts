import type { Rect, Tick, Tuning, Vector } from 'oraksil';
import type { Body } from 'oraksil/parts';
import type { TUNING } from './tuning.ts';

export const channels = { jump: 'button', slide: 'button', toss: 'button' } as const;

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
  'fell',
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
export type RunnerTuning = Tuning<typeof TUNING>;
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
  /** The child's speed on it, in pixels a tick. */
  speed: number;
  /** Seasons since the start: 0 is the first spring, and 4 the second. */
  season: number;
  /** The tick of the first step on the ledge that it is part of, or 0. */
  crackedTick: number;
}

export interface Child extends Body {
  /** Pixels a tick, kept through a jump. */
  speed: number;
  sliding: boolean;
  /** Ticks of slide used since the button went down. */
  slideTicksUsed: number;
  stumbleTicksLeft: number;
  isAtWall: boolean;
  landedTick: number;
}

/** x and y are the point of the ground under its mouth. */
export interface Tiger extends Vector {
  vy: number;
  /** Pixels behind the child that it is trying to be. */
  lead: number;
  /** Ticks until it has eaten its rice cake. */
  eatingTicksLeft: number;
  /** The x of the last solid ground that the child stood on. */
  lastGroundX: number;
  /** Where the child has been, oldest first. The tiger goes the same way. */
  trail: Vector[];
}

export interface Pickup extends Vector {
  readonly kind: 'persimmon' | 'golden' | 'cake';
}

export interface TossedCake extends Vector {
  /** Ticks in the air. */
  age: number;
}

export type Phase = 'running' | 'fallen' | 'caught';

export interface State {
  /** The number of the last tick. */
  now: number;
  child: Child;
  /** Side by side, from left to right. */
  land: Column[];
  /** How many pieces of land have been made. */
  pieces: number;
  tiger: Tiger;
  pickups: Pickup[];
  tossed: TossedCake | null;
  cakes: number;
  /** Persimmons since the last stumble. */
  streak: number;
  /** Seasons since the start, and the tick at which this one began. */
  season: number;
  seasonStartTick: number;
  furthestColumn: number;
  score: number;
  phase: Phase;
  /** Ticks since the run ended. */
  endingTicks: number;
}
