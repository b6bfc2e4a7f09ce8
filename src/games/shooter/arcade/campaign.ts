// The rules of the three stages, for any number of cranes. Arcade plays them with one, and Duo with two.
import type { Status } from 'oraksil';
import { createSwarm } from 'oraksil/parts';
import { BULLET_RADII } from '../sizes.ts';
import { dropBomb, spreadShockwave } from './bomb.ts';
import { endPhase, moveBoss } from './boss.ts';
import { moveBullets } from './bullets.ts';
import { fireFeathers, newCrane, spawnPointOf, steerCrane } from './crane.ts';
import { moveEnemies, shootEnemies } from './enemies.ts';
import { grazeBullets, hitCrane } from './hits.ts';
import { fireLasers } from './lasers.ts';
import { respawnCranes } from './lives.ts';
import { PATTERNS } from './patterns.ts';
import { collectCoins, collectPickups } from './pickups.ts';
import { SECTIONS, sectionOf } from './sections.ts';
import { advanceSection, countDownToEnd, spawnEnemies } from './stages.ts';
import { type ArcadeSetup, type ArcadeTick, STARTS, type State } from './state.ts';
import { shootHull, shootTurrets } from './turrets.ts';

const RANKS = { easy: 0, normal: 0.5, hard: 1 };

/** The most of each thing at once. They set the size of the state, which every snapshot copies. */
export interface Limits {
  /** For each crane. */
  readonly shots: number;
  readonly bullets: number;
  /** Bullets that are still curving, splitting or changing speed. */
  readonly scripted: number;
  readonly coins: number;
}

export function startCampaign({ tuning, options }: ArcadeSetup, players: number, limits: Limits): State {
  const section = SECTIONS.findIndex((candidate) => candidate.start === options.start);
  const power = Math.min(sectionOf({ section }).power ?? 0, tuning.mostPower);
  const cranes = Array.from({ length: players }, (_, player) =>
    newCrane(player, spawnPointOf(player, players), tuning.bombs, power, limits.shots),
  );
  return {
    cranes: cranes as State['cranes'],
    lives: tuning.lives + (options.difficulty === 'easy' ? tuning.easyLives : 0),
    turn: 0,
    top: tuning.headerHeight,
    bullets: createSwarm({
      capacity: limits.bullets,
      radii: BULLET_RADII,
      patterns: PATTERNS,
      scripted: limits.scripted,
    }),
    coins: createSwarm({ capacity: limits.coins }),
    enemies: [],
    boss: null,
    lasers: [],
    pickups: [],
    rank: RANKS[options.difficulty],
    section,
    sectionTicks: 0,
    reached: STARTS.indexOf(options.start),
    score: 0,
    chain: 0,
    multiplier: 1,
    grazes: 0,
    hits: 0,
    bombsUsed: 0,
    ending: null,
  };
}

export function stepCampaign(state: State, tick: ArcadeTick): void {
  const { cranes } = state;
  spawnEnemies(state, tick);
  for (const crane of cranes) {
    const input = tick.inputs[crane.player] ?? tick.input;
    dropBomb(state, crane, tick);
    steerCrane(state, crane, input, tick);
    fireFeathers(state, crane, input, tick);
  }
  moveEnemies(state, tick);
  moveBoss(state, tick);
  moveBullets(state, tick);
  fireLasers(state, tick);
  for (const crane of cranes) spreadShockwave(state, crane, tick);
  shootEnemies(state, tick);
  for (const crane of cranes) {
    shootTurrets(state, crane, tick);
    shootHull(state, crane, tick);
  }
  endPhase(state, tick);
  for (const crane of cranes) {
    hitCrane(state, crane, tick);
    grazeBullets(state, crane, tick);
  }
  respawnCranes(state, tick);
  collectPickups(state, tick);
  collectCoins(state, tick);
  countDownToEnd(state);
  advanceSection(state, tick);
}

export function campaignStatus({ score, ending, reached }: State): Status {
  const outcome = ending && ending.ticks <= 0 ? ending.outcome : 'playing';
  return { score: Math.round(score), outcome, progress: { reached } };
}
