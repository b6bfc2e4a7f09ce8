import type { Animation, Rect, Size, Tick, Tuning, Vector } from 'oraksil';
import type { Body } from 'oraksil/parts';
import type { classic } from './tuning.ts';

export const SCREEN: Size = { width: 480, height: 600 };

export const channels = { left: 'button', right: 'button', jump: 'button', fire: 'button' } as const;

export const events = [
  'jumped',
  'landed',
  'sprang',
  'cracked',
  'crumbled',
  'fired',
  'hurt',
  'shieldLost',
  'fell',
  'rescued',
  'meteorAnnounced',
  'meteorShot',
  'killed',
  'stomped',
  'comboRose',
  'ricocheted',
  'cakeTaken',
  'giftTaken',
  'gongStruck',
  'moonCame',
  'moonReached',
] as const;

export type JumperEvent = (typeof events)[number];
export type JumperTuning = Tuning<typeof classic>;
export type JumperTick = Tick<typeof channels, JumperTuning, JumperEvent>;

/** A picture of the rabbit. Its mask is the one that hits are tested against. */
export type Pose =
  `stand${0 | 1 | 2}` | `${'left' | 'right'}${0 | 1}` | 'jump' | 'fall' | 'leapLeft' | 'leapRight' | 'dazed';

export interface Rabbit extends Body {
  pose: Pose;
  animation: Animation;
  /** The tick of the last landing. */
  landedAt: number;
  /** Ticks for which nothing can hurt it. */
  safeTicks: number;
  shield: boolean;
  /** Bullets to a shot, from 1 to 3. */
  shots: number;
  /** Ticks until held fire shoots again. */
  reload: number;
}

export type LedgeKind = 'solid' | 'moving' | 'crumbling' | 'spring' | 'blinking' | 'ground' | 'moon';

export interface Ledge extends Rect {
  readonly kind: LedgeKind;
  readonly oneWay: true;
  vx: number;
  /** The x about which it moves, and how many pixels it goes each way. */
  readonly home: number;
  readonly swing: number;
  /** Ticks by which its swinging or blinking is ahead of the clock. */
  readonly phase: number;
  /** Ticks since it was stepped on, if it crumbles or springs. 0 at rest. */
  wear: number;
  /** Whether it can be stood on now. */
  present: boolean;
  passed: boolean;
}

/** A place is a centre from here on. */
export interface Mover extends Vector {
  vx: number;
  vy: number;
}

export interface Meteor extends Mover {
  /** Ticks until it enters. Till then it waits above the view. */
  warning: number;
}

export type EnemyKind = 'toad' | 'magpie' | 'wisp';

export interface Enemy extends Mover {
  readonly kind: EnemyKind;
  /** The middle of its beat, and how many pixels it goes each way. */
  readonly home: Vector;
  readonly swing: number;
  readonly phase: number;
  /** Ticks spent in view. */
  shown: number;
}

export type PickupKind = 'cake' | 'shot' | 'shield' | 'hourglass' | 'gong';

export interface Pickup extends Vector {
  readonly kind: PickupKind;
}

export interface State {
  /** The tick that was played last. */
  clock: number;
  rabbit: Rabbit;
  /** The top left of the view. The ground is at y = 0, so it goes negative. */
  camera: Vector;
  ledges: Ledge[];
  /** How many flights of platforms have been built. */
  flights: number;
  bullets: Mover[];
  meteors: Meteor[];
  /** Ticks until the next meteor is announced. */
  meteorWait: number;
  /** Ticks for which meteors stay slow. */
  slow: number;
  enemies: Enemy[];
  pickups: Pickup[];
  hearts: number;
  cakes: number;
  /** Kills since the rabbit last stood on anything. */
  combo: number;
  /** The most pixels above the ground that the rabbit has been. */
  height: number;
  moon: 'far' | 'near' | 'reached';
  /** The tick of the landing on the Moon. */
  moonAt: number;
  score: number;
  /** Ticks since the last heart was lost. */
  ending: number;
}
