import { defineGame, type Status } from 'oraksil';
import { createSwarm } from 'oraksil/parts';
import { events } from '../events.ts';
import { BULLET_RADII, SCREEN, SHOT_RADII } from '../sizes.ts';
import { dropBomb, spreadShockwave } from './bomb.ts';
import { endPhase, moveBoss } from './boss.ts';
import { grazeBullets, hitCrane, moveBullets } from './bullets.ts';
import { fireFeathers, focusCrane, newCrane, respawnCrane, steerCrane } from './crane.ts';
import { moveEnemies, shootEnemies } from './enemies.ts';
import { fireLasers } from './lasers.ts';
import { PATTERNS } from './patterns.ts';
import { collectCoins, collectPickups } from './pickups.ts';
import { SECTIONS, sectionOf } from './sections.ts';
import { advanceSection, countDownToEnd, spawnEnemies } from './stages.ts';
import { type ArcadeSetup, type ArcadeTick, channels, options, STARTS, type State } from './state.ts';
import { tuning } from './tuning.ts';
import { shootHull, shootTurrets } from './turrets.ts';

const RANKS = { easy: 0, normal: 0.5, hard: 1 };
const MOST_BULLETS = 800;
const MOST_SCRIPTED = 400;

function start({ tuning, options }: ArcadeSetup): State {
  const section = SECTIONS.findIndex((candidate) => candidate.start === options.start);
  const power = Math.min(sectionOf({ section }).power ?? 0, tuning.mostPower);
  return {
    crane: newCrane(tuning, power),
    shots: createSwarm({ capacity: 128, radii: SHOT_RADII }),
    bullets: createSwarm({ capacity: MOST_BULLETS, radii: BULLET_RADII, patterns: PATTERNS, scripted: MOST_SCRIPTED }),
    coins: createSwarm({ capacity: MOST_BULLETS }),
    enemies: [],
    boss: null,
    lasers: [],
    pickups: [],
    shockwave: null,
    rank: RANKS[options.difficulty],
    section,
    sectionTicks: 0,
    reached: STARTS.indexOf(options.start),
    score: 0,
    grazes: 0,
    hits: 0,
    bombsUsed: 0,
    ending: null,
  };
}

function step(state: State, tick: ArcadeTick): void {
  spawnEnemies(state, tick);
  focusCrane(state, tick);
  dropBomb(state, tick);
  steerCrane(state, tick);
  fireFeathers(state, tick);
  moveEnemies(state);
  moveBoss(state, tick);
  moveBullets(state, tick);
  fireLasers(state, tick);
  spreadShockwave(state, tick);
  shootEnemies(state, tick);
  shootTurrets(state, tick);
  shootHull(state, tick);
  endPhase(state, tick);
  hitCrane(state, tick);
  grazeBullets(state, tick);
  respawnCrane(state, tick);
  collectPickups(state, tick);
  collectCoins(state, tick);
  countDownToEnd(state);
  advanceSection(state, tick);
}

function status({ score, ending, reached }: State): Status {
  const outcome = ending && ending.ticks <= 0 ? ending.outcome : 'playing';
  return { score: Math.round(score), outcome, progress: { reached } };
}

export const game = defineGame({
  id: 'shooter',
  size: { width: SCREEN.width, height: SCREEN.height },
  channels,
  events,
  options,
  modes: { arcade: { revision: 1, tuning, medals: [40_000, 250_000, 650_000] } },
  start,
  step,
  status,
  observe: ({ crane, bullets, boss }) => [crane.x, crane.y, crane.lives, bullets.count, boss?.health ?? 0],
});
