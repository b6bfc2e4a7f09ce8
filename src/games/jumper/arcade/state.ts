import type { Rect, Tick, Tuning, Vector } from 'oraksil';
import type { Body } from 'oraksil/parts';
import type { Pose } from '../poses.ts';
import type { TUNING } from './tuning.ts';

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
export type JumperTuning = Tuning<typeof TUNING>;
export type JumperTick = Tick<typeof channels, JumperTuning, JumperEvent>;

export interface Rabbit extends Body {
  pose: Pose;
  /** The tick of the last landing. */
  landedAt: number;
  /** Ticks for which nothing can hurt it. */
  safeTicks: number;
  /** Ticks for which a fall costs nothing. */
  freeFallTicks: number;
  /** What it last stood on, and whether it left that by a jump. */
  lastFloor: PlatformKind;
  hasJumped: boolean;
  hasShield: boolean;
  /** Bullets to a shot, from 1 to 3. */
  shots: number;
  /** Ticks until held fire shoots again. */
  reloadTicksLeft: number;
}

export type PlatformKind = 'solid' | 'moving' | 'crumbling' | 'spring' | 'blinking' | 'ground' | 'moon';

export interface Platform extends Rect {
  readonly kind: PlatformKind;
  readonly oneWay: true;
  vx: number;
  /** The x about which it moves, and how many pixels it goes each way. */
  readonly origin: number;
  readonly range: number;
  /** Ticks by which its moving or blinking is ahead of the clock. */
  readonly phase: number;
  /** Ticks since it was stepped on, if it crumbles or springs. 0 at rest. */
  ticksSinceTriggered: number;
  /** Whether it can be stood on now. */
  isPresent: boolean;
  isPassed: boolean;
}

/** For the types below, x and y are the centre, not the top left. */
export interface MovingPoint extends Vector {
  vx: number;
  vy: number;
}

export interface Meteor extends MovingPoint {
  /** Ticks until it enters. Until then it waits above the view. */
  warningTicksLeft: number;
}

export type EnemyKind = 'toad' | 'magpie' | 'wisp';

export interface Enemy extends MovingPoint {
  readonly kind: EnemyKind;
  /** The middle of its patrol, and how many pixels it goes each way. */
  readonly origin: Vector;
  readonly range: number;
  readonly phase: number;
  /** Ticks spent in view. */
  ticksInView: number;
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
  platforms: Platform[];
  /** How many sections of platforms have been built. */
  sectionsBuilt: number;
  bullets: MovingPoint[];
  meteors: Meteor[];
  /** Ticks until the next meteor is announced. */
  meteorWaitTicks: number;
  /** Ticks for which meteors stay slow. */
  slowTicksLeft: number;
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
  endingTicks: number;
}
