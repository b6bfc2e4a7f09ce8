import type { Options, Outcome, Setup, Tick, Tuning, Vector } from 'oraksil';
import type { Emitter, Mover, Swarm } from 'oraksil/parts';
import type { BossName } from './bosses.ts';
import type { EnemyKind } from './enemy-kinds.ts';
import type { RouteName } from './formations.ts';
import type { arcade } from './tuning.ts';

export const channels = { move: 'stick', fire: 'button', bomb: 'button', focus: 'button' } as const;

export const events = [
  'fired',
  'grazed',
  'hit',
  'craneLost',
  'bombed',
  'saved',
  'coinTaken',
  'powerTaken',
  'bonusScored',
  'bombGained',
  'lifeGained',
  'volleyFired',
  'chipped',
  'destroyed',
  'sunk',
  'laserAnnounced',
  'laserLit',
  'bossAnnounced',
  'turretLost',
  'phaseBroken',
  'phaseOutlasted',
  'countedDown',
  'blasted',
  'bossSunk',
  'stageBegan',
] as const;

/** The places that a run can start from, in the order that they are reached. */
export const STARTS = ['stage1', 'kite', 'crab', 'stage2', 'drum', 'ray', 'stage3', 'goblin', 'turtle'] as const;

export const options = {
  difficulty: { choices: ['easy', 'normal', 'hard'], default: 'normal' },
  start: { choices: STARTS, default: 'stage1', practice: true, unlockedBy: 'reached' },
  reached: { most: STARTS.length - 1 },
} as const;

export type ShooterEvent = (typeof events)[number];
export type ShooterTuning = Tuning<typeof arcade>;
export type ShooterSetup = Setup<ShooterTuning, Options<typeof options>>;
export type ShooterTick = Tick<typeof channels, ShooterTuning, ShooterEvent, Options<typeof options>>;

/** The player's fighter. Its timers count down, in ticks. */
export interface Crane extends Vector {
  /** From -1, banking left, to 1. */
  bank: number;
  focused: boolean;
  reload: number;
  lives: number;
  bombs: number;
  power: number;
  /** Above 0 from a hit until the crane is lost or a bomb saves it. */
  doomed: number;
  absent: number;
  safeTicks: number;
}

export interface Enemy extends Mover {
  readonly kind: EnemyKind;
  readonly route: RouteName;
  readonly mirrored: boolean;
  /** Whether it drops a power-up. */
  readonly laden: boolean;
  /** Ticks until it sets off. */
  delay: number;
  /** Ticks that it has been on screen. */
  shown: number;
  health: number;
  /** The tick on which it was last shot. */
  struckAt: number;
  gun: Emitter | null;
}

export interface Turret {
  /** From the boss's centre. */
  readonly offset: Vector;
  health: number;
  struckAt: number;
  /** Its own pattern while it stands, and the boss's answer once it is lost. */
  gun: Emitter | null;
}

export interface Boss extends Mover {
  readonly name: BossName;
  doing: 'arriving' | 'fighting' | 'regrouping' | 'sinking';
  /** Ticks spent doing that. */
  ticks: number;
  phase: number;
  health: number;
  fullHealth: number;
  struckAt: number;
  /** Whether this phase has gone without a hit or a bomb. */
  clean: boolean;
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

/** A bomb's wave, spreading from where it was set off. */
export interface Wave extends Vector {
  age: number;
}

export interface State {
  crane: Crane;
  shots: Swarm;
  bullets: Swarm;
  /** What bullets become at the end of a phase. */
  coins: Swarm;
  enemies: Enemy[];
  boss: Boss | null;
  lasers: Laser[];
  pickups: Pickup[];
  wave: Wave | null;
  /** The difficulty, from 0 to 1. */
  rank: number;
  /** An index into the voyage, and the ticks spent there. */
  leg: number;
  legTicks: number;
  /** The furthest practice start that this run has come to. */
  reached: number;
  score: number;
  grazes: number;
  /** How many times the crane has been hit, and has bombed. */
  hits: number;
  bombings: number;
  /** How the run will end, and the ticks until it does. */
  ending: { readonly outcome: Outcome; ticks: number } | null;
}
