import { defineGame, type Status } from 'oraksil';
import { createSwarm } from 'oraksil/parts';
import { armoury } from './armoury.ts';
import { dropBomb, spreadWave } from './bomb.ts';
import { endPhase, moveBoss, newBoss, openFire } from './boss.ts';
import { BOSSES } from './bosses.ts';
import { flyBullets, grazeBullets, strikeCrane } from './bullets.ts';
import { fireFeathers, focusCrane, newCrane, recoverCrane, steerCrane } from './crane.ts';
import { flyEnemies, shootEnemies } from './enemies.ts';
import { BULLET_RADII, SCREEN } from './field.ts';
import { shineLasers } from './lasers.ts';
import { LEGS, legOf } from './legs.ts';
import { gatherCoins, gatherPickups } from './pickups.ts';
import { channels, events, options, type ShooterSetup, type ShooterTick, STARTS, type State } from './state.ts';
import { arcade, classic } from './tuning.ts';
import { shootHull, shootTurrets } from './turrets.ts';
import { advanceVoyage, launchFlights, playEnding, winWithoutBoss } from './voyage.ts';

const RANKS = { easy: 0, normal: 0.5, hard: 1 };
const MOST_BULLETS = 800;
const MOST_SCRIPTED = 400;
const FEATHER_RADIUS = 5;

function newState({ tuning, options: { difficulty } }: ShooterSetup, power: number): State {
  return {
    crane: newCrane(tuning, power),
    shots: createSwarm({ capacity: 128, radii: [FEATHER_RADIUS] }),
    bullets: createSwarm({ capacity: MOST_BULLETS, radii: BULLET_RADII, patterns: armoury, scripted: MOST_SCRIPTED }),
    coins: createSwarm({ capacity: MOST_BULLETS }),
    enemies: [],
    boss: null,
    lasers: [],
    pickups: [],
    wave: null,
    rank: RANKS[difficulty],
    leg: 0,
    legTicks: 0,
    reached: 0,
    score: 0,
    grazes: 0,
    hits: 0,
    bombings: 0,
    ending: null,
  };
}

function startClassic(setup: ShooterSetup): State {
  const boss = newBoss('classicTurtle', BOSSES.classicTurtle.home, setup.tuning);
  openFire(boss, setup.tuning);
  return { ...newState(setup, 0), boss };
}

function stepClassic(state: State, tick: ShooterTick): void {
  steerCrane(state, tick);
  fireFeathers(state, tick);
  moveBoss(state, tick);
  flyBullets(state, tick);
  shootTurrets(state, tick);
  shootHull(state, tick);
  endPhase(state, tick);
  strikeCrane(state, tick);
  recoverCrane(state, tick);
  gatherCoins(state, tick);
  playEnding(state);
  winWithoutBoss(state, tick);
}

function startArcade(setup: ShooterSetup): State {
  const { start } = setup.options;
  const leg = LEGS.findIndex((candidate) => candidate.start === start);
  const power = Math.min(legOf({ leg }).power ?? 0, setup.tuning.mostPower);
  return { ...newState(setup, power), leg, reached: STARTS.indexOf(start) };
}

function stepArcade(state: State, tick: ShooterTick): void {
  launchFlights(state, tick);
  focusCrane(state, tick);
  dropBomb(state, tick);
  steerCrane(state, tick);
  fireFeathers(state, tick);
  flyEnemies(state);
  moveBoss(state, tick);
  flyBullets(state, tick);
  shineLasers(state, tick);
  spreadWave(state, tick);
  shootEnemies(state, tick);
  shootTurrets(state, tick);
  shootHull(state, tick);
  endPhase(state, tick);
  strikeCrane(state, tick);
  grazeBullets(state, tick);
  recoverCrane(state, tick);
  gatherPickups(state, tick);
  gatherCoins(state, tick);
  playEnding(state);
  advanceVoyage(state, tick);
}

function status({ score, ending, reached }: State): Status {
  const outcome = ending && ending.ticks <= 0 ? ending.outcome : 'playing';
  return { score: Math.round(score), outcome, progress: { reached } };
}

export const shooter = defineGame({
  id: 'shooter',
  size: { width: SCREEN.width, height: SCREEN.height },
  channels,
  events,
  options,
  modes: {
    arcade: { revision: 1, tuning: arcade, start: startArcade, step: stepArcade, medals: [40_000, 250_000, 650_000] },
    classic: {
      revision: 1,
      tuning: classic,
      start: startClassic,
      step: stepClassic,
      channels: ['move', 'fire'],
      options: [],
      medals: [3000, 16_000, 31_000],
    },
  },
  status,
  observe: ({ crane, bullets, boss }) => [crane.x, crane.y, crane.lives, bullets.count, boss?.health ?? 0],
});
