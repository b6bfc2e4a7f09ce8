// All that changes during a run. The maps never change, so they are not here.
import type { OptionTable, Rect, SetupOf, TickOf, Vector } from 'oraksil';
import type { Animator, Body, Camera, Track, Transition } from 'oraksil/parts';
import type { tags } from '../../assets/sprites.ts';
import type { TUNING } from './tuning.ts';

export const SCREEN = { width: 768, height: 432 };
export const CHANNELS = { move: 'stick', jump: 'button' } as const;
export const EVENTS = [
  'jumped',
  'landed',
  'tangerine',
  'heart',
  'stomped',
  'hurt',
  'returned',
  'checkpoint',
  'cleared',
] as const;

export type GameSetup = SetupOf<typeof TUNING>;
export type GameTick = TickOf<typeof CHANNELS, typeof TUNING, typeof EVENTS>;

/** The name of an animation in `assets/sprites.json`. */
export type Tag = keyof typeof tags;

export interface Hero extends Body {
  /** 0 is the first player. */
  readonly player: number;
  hearts: number;
  /** -1 is left and 1 is right. */
  facing: number;
  /** Ticks left of tumbling after a hit. */
  hurtTicks: number;
  /** Ticks left in which enemies cannot hurt it. */
  safeTicks: number;
  animator: Animator<Tag>;
}

export interface Enemy extends Body {
  readonly kind: 'crab' | 'boar' | 'urchin' | 'gull' | 'bat';
  facing: number;
  /** Where it was placed. */
  readonly homeX: number;
  /** Only those that fly have one. */
  readonly track: Track | null;
}

export interface Lift extends Rect {
  vx: number;
  vy: number;
  readonly oneWay: true;
  readonly track: Track;
}

/** Its position is the middle of its bottom edge, as a body's is. */
export interface Pickup extends Vector {
  readonly kind: 'tangerine' | 'heart';
}

/** What starts afresh in each level. */
export interface Level {
  /** Its place in `MAPS`. */
  readonly index: number;
  /** Ticks since it began. */
  clock: number;
  /** Ticks since a hero reached the goal, or 0 before that. */
  clearedTicks: number;
  /** Where a hero comes back: the start, or the last checkpoint. */
  checkpoint: Vector;
  enemies: Enemy[];
  lifts: Lift[];
  pickups: Pickup[];
}

export interface State {
  level: Level;
  heroes: Hero[];
  camera: Camera;
  /** It leads to the index of the next level. */
  transition: Transition<number>;
  score: number;
  tangerines: number;
  hasWon: boolean;
}

/** The types of either mode, as in `Game<Types>`. */
export interface Types {
  state: State;
  channels: typeof CHANNELS;
  tuning: keyof typeof TUNING;
  event: (typeof EVENTS)[number];
  options: OptionTable;
  mode: string;
}
