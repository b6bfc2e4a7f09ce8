import type { Options, Outcome, Setup, Tick, Tuning, Vector } from 'oraksil';
import type { Emitter, Mover, Swarm } from 'oraksil/parts';
import type { ShooterEvent } from '../events.ts';
import type { BossName } from './bosses.ts';
import type { EnemyKind } from './enemy-kinds.ts';
import type { RouteName } from './formations.ts';
import type { tuning } from './tuning.ts';

export const channels = { move: 'stick', fire: 'button', bomb: 'button', focus: 'button' } as const;

/** Where a run can start from, in the order that they are reached. */
export const STARTS = ['stage1', 'kite', 'crab', 'stage2', 'drum', 'ray', 'stage3', 'goblin', 'turtle'] as const;

export const options = {
  difficulty: { choices: ['easy', 'normal', 'hard'], default: 'normal' },
  start: { choices: STARTS, default: 'stage1', practice: true, unlockedBy: 'reached' },
  reached: { most: STARTS.length - 1 },
} as const;

export type ArcadeTuning = Tuning<typeof tuning>;
export type ArcadeSetup = Setup<ArcadeTuning, Options<typeof options>>;
export type ArcadeTick = Tick<typeof channels, ArcadeTuning, ShooterEvent, Options<typeof options>>;

/** A player's fighter. Its timers count down, in ticks. */
export interface Crane extends Vector {
  /** Who flies it, counted from 0. */
  readonly player: number;
  /** From -1, banking left, to 1. */
  bank: number;
  focused: boolean;
  reloadTicks: number;
  bombs: number;
  power: number;
  /** Above 0 from a hit until the crane is lost or a bomb saves it. */
  dyingTicks: number;
  /** Whether it has been lost, and has not come back yet. */
  isDown: boolean;
  /** Above 0 while it waits to come back after a life was lost. */
  respawnTicks: number;
  safeTicks: number;
  readonly shots: Swarm;
  shockwave: Shockwave | null;
  /** The part of the score that it earned. */
  share: number;
}

export interface Enemy extends Mover {
  readonly kind: EnemyKind;
  readonly route: RouteName;
  readonly mirrored: boolean;
  readonly carriesPowerUp: boolean;
  /** Ticks until it sets off. */
  delay: number;
  ticksOnScreen: number;
  health: number;
  /** The tick on which it was last shot. */
  hitAt: number;
  /** The player who last hurt it. */
  hitBy: number;
  gun: Emitter | null;
}

export interface Turret {
  /** From the boss's centre. */
  readonly offset: Vector;
  health: number;
  hitAt: number;
  /** Its own pattern while it stands, and its wreck's pattern once it is destroyed. */
  gun: Emitter | null;
}

export interface Boss extends Mover {
  readonly name: BossName;
  activity: 'arriving' | 'fighting' | 'betweenPhases' | 'sinking';
  /** Ticks spent in that activity. */
  ticks: number;
  phase: number;
  health: number;
  fullHealth: number;
  hitAt: number;
  /** Whether this phase has gone without a hit or a bomb. */
  noMiss: boolean;
  gun: Emitter | null;
  turrets: Turret[];
}

/** A beam from a point to the edge of the screen. */
export interface Laser extends Vector {
  readonly angle: number;
  age: number;
}

export interface Pickup extends Vector {
  readonly kind: 'power' | 'bomb' | 'life';
  age: number;
}

/** A bomb's shockwave, spreading from where it was set off. */
export interface Shockwave extends Vector {
  age: number;
}

export interface State {
  /** One for each player. */
  cranes: [Crane, ...Crane[]];
  /** One is lost when no crane is left flying. */
  lives: number;
  /** The player at whom the next aimed shot goes. */
  turn: number;
  /** The top edge of the play. The header is above it. */
  readonly top: number;
  bullets: Swarm;
  /** What bullets become at the end of a phase. */
  coins: Swarm;
  enemies: Enemy[];
  boss: Boss | null;
  lasers: Laser[];
  pickups: Pickup[];
  /** The difficulty, from 0 to 1. */
  rank: number;
  /** An index into `SECTIONS`, and the ticks spent there. */
  section: number;
  sectionTicks: number;
  /** The furthest practice start that this run has come to. */
  reached: number;
  score: number;
  /** Enemies and turrets destroyed since a crane was last lost, less the enemies that got away. It sets the multiplier. */
  chain: number;
  multiplier: number;
  grazes: number;
  /** How many times a crane has been hit. */
  hits: number;
  bombsUsed: number;
  /** How the run will end, and the ticks until it does. */
  ending: { readonly outcome: Outcome; ticks: number } | null;
}
