import type { Vector } from 'oraksil';
import type { Circle } from 'oraksil/parts';
import { HULL, MUZZLE } from '../turtle.ts';
import type { Attack, Mount } from './attacks/attack.ts';
import { broadside } from './attacks/broadside.ts';
import { bubbles } from './attacks/bubbles.ts';
import { dragonBreath } from './attacks/dragon-breath.ts';
import { drumroll } from './attacks/drumroll.ts';
import { fireArrows } from './attacks/fire-arrows.ts';
import { goblinFire } from './attacks/goblin-fire.ts';
import { kiteTails } from './attacks/kite-tails.ts';
import { lastStand } from './attacks/last-stand.ts';
import { lightning } from './attacks/lightning.ts';
import { pincers } from './attacks/pincers.ts';
import { shoal } from './attacks/shoal.ts';
import { springTide } from './attacks/spring-tide.ts';
import { whirlpool } from './attacks/whirlpool.ts';

export const ATTACKS = {
  kiteTails,
  bubbles,
  pincers,
  springTide,
  drumroll,
  whirlpool,
  lightning,
  shoal,
  goblinFire,
  broadside,
  fireArrows,
  dragonBreath,
  lastStand,
} satisfies Record<string, Attack>;

export type AttackName = keyof typeof ATTACKS;

export interface BossKind {
  /** Where each phase begins. */
  readonly home: Vector;
  /** What can be shot and flown into, and where its own bullets start, from its centre. */
  readonly hull: readonly Circle[];
  readonly muzzle: Vector;
  /** In drawing order. */
  readonly mounts: readonly Mount[];
  readonly turretHealth: number;
  readonly phases: readonly [AttackName, ...AttackName[]];
  /** What it leaves behind. */
  readonly drop?: 'bomb' | 'life';
}

function midBoss(attack: AttackName): BossKind {
  const centre = { x: 0, y: 0 };
  return {
    home: { x: 350, y: 210 },
    hull: [{ ...centre, radius: 48 }],
    muzzle: centre,
    mounts: [],
    turretHealth: 0,
    phases: [attack],
    drop: 'bomb',
  };
}

export const BOSSES = {
  kite: midBoss('kiteTails'),
  crab: {
    home: { x: 350, y: 215 },
    hull: [
      { x: -32, y: 0, radius: 42 },
      { x: 32, y: 0, radius: 42 },
    ],
    muzzle: { x: 0, y: 36 },
    mounts: [
      { kind: 'fan', x: -96, y: 46 },
      { kind: 'fan', x: 96, y: 46 },
    ],
    turretHealth: 70,
    phases: ['bubbles', 'pincers', 'springTide'],
    drop: 'life',
  },
  drum: midBoss('drumroll'),
  ray: {
    home: { x: 350, y: 220 },
    hull: [
      { x: 0, y: 4, radius: 52 },
      { x: -66, y: 0, radius: 32 },
      { x: 66, y: 0, radius: 32 },
    ],
    muzzle: { x: 0, y: 56 },
    mounts: [
      { kind: 'ring', x: -108, y: -6 },
      { kind: 'aimed', x: -58, y: 6 },
      { kind: 'aimed', x: 58, y: 6 },
      { kind: 'ring', x: 108, y: -6 },
    ],
    turretHealth: 65,
    phases: ['whirlpool', 'lightning', 'shoal'],
    drop: 'life',
  },
  goblin: midBoss('goblinFire'),
  turtle: {
    home: { x: 350, y: 215 },
    hull: HULL,
    muzzle: MUZZLE,
    mounts: [
      { kind: 'ring', x: -100, y: 12 },
      { kind: 'aimed', x: -61, y: -5 },
      { kind: 'aimed', x: 62, y: -5 },
      { kind: 'ring', x: 100, y: 12 },
      { kind: 'fan', x: 0, y: -35 },
      { kind: 'fan', x: 0, y: 5 },
    ],
    turretHealth: 60,
    phases: ['broadside', 'fireArrows', 'dragonBreath', 'lastStand'],
  },
} satisfies Record<string, BossKind>;

export type BossName = keyof typeof BOSSES;

export function bossKindOf(boss: { readonly name: BossName }): BossKind {
  return BOSSES[boss.name];
}

export function attackNameOf(boss: { readonly name: BossName; readonly phase: number }): AttackName {
  const { phases } = bossKindOf(boss);
  return phases[boss.phase] ?? phases[0];
}
