// All that changes during a run. The rooms never change, so they are not here.
import type { Rect, SetupOf, TickOf, Vector } from 'oraksil';
import type { Camera, Dialogue, Menu, ObjectOfType, TileChanges, Transition, Tween } from 'oraksil/parts';
import type { Entity, LevelName } from '../../assets/house.ts';
import type { Line } from './script.ts';
import type { TUNING } from './tuning.ts';

export const SCREEN = { width: 768, height: 432 };
export const CHANNELS = { move: 'stick', act: 'button', bag: 'button' } as const;
export const EVENTS = [
  'swung',
  'hit',
  'defeated',
  'spotted',
  'hurt',
  'healed',
  'coin',
  'found',
  'opened',
  'saved',
  'talked',
  'menu',
  'gold',
] as const;

export type GameSetup = SetupOf<typeof TUNING>;
export type GameTick = TickOf<typeof CHANNELS, typeof TUNING, typeof EVENTS>;

/** One kind of the entities in LDtk, with its fields. The types below come from the enums there. */
export type Thing<Type extends Entity['type']> = ObjectOfType<Entity, Type>;
export type Item = Exclude<Thing<'pickup'>['properties']['item'], 'coin'>;

/** What a save holds. Entities go by their ids, which stay the same when you move them in LDtk. */
export interface Progress {
  /** The lantern that was last rested at. */
  lantern: string | null;
  /** What has been picked up, opened or defeated, and who has given their gift. */
  done: string[];
  bag: Item[];
  score: number;
}

/** The hero or an enemy. Its box is round its feet, so that its head can overlap a wall. */
export interface Walker extends Rect {
  hearts: number;
  /** Degrees: 0 is right and 90 is down. */
  facing: number;
  /** Ticks since it was last hit. */
  sinceHit: number;
  /** The direction in which that hit sent it. */
  knock: Vector;
}

export interface Hero extends Walker {
  /** Ticks for which it has been walking, or 0. */
  walkTicks: number;
  /** Ticks left of a swing of the broom. */
  swingTicks: number;
}

export interface Enemy extends Walker {
  readonly id: string;
  readonly kind: Thing<'enemy'>['properties']['kind'];
  /** Where it walks when it is calm. The first is the next. */
  patrol: Vector[];
  /** Where it last saw the hero, and for how many more ticks it cares. */
  lastSeen: Vector;
  alertTicks: number;
  /** Ticks left of standing still. */
  waitTicks: number;
}

export interface State {
  progress: Progress;
  room: LevelName;
  /** Ticks since the hero came into it. */
  roomTicks: number;
  /** The tiles of this room's doors that have been opened. */
  changes: TileChanges;
  hero: Hero;
  enemies: Enemy[];
  /** Whether the hero is at a lantern. It saves once on each visit. */
  isResting: boolean;
  dialogue: Dialogue<Line>;
  /** The menu of the bag, while it is open. */
  menu: Menu | null;
  camera: Camera;
  transition: Transition<LevelName>;
  /** Once the story is over: how far the ending has played, from 0 to 1. */
  ending: Tween | null;
  hasWon: boolean;
}
