import { seededRandom, TICKS_PER_SECOND } from 'oraksil';
import { type CompiledPatterns, compilePatterns, createEmitter, createSwarm, readBulletML } from 'oraksil/parts';
import { stepAndCountWork } from '../../parts/shooting/emitter.ts';
import { withProgress } from '../progress.ts';
import type { Report } from '../report.ts';

const SECONDS = 10;
const TICKS = SECONDS * TICKS_PER_SECOND;
const CAPACITY = 10_000;
/** The screen that most BulletML is written for, with a margin in which bullets may turn back. */
const BOUNDS = { x: -240, y: -320, width: 960, height: 1280 };
const GUN_POSITION = { x: 240, y: 120 };
const TARGET = { x: 200, y: 560 };
const SHOTS_LISTED = 8;
/** A trial ends early after this much work, in commands: about a quarter of a second. */
const MOST_WORK = 2_500_000;

interface Trial {
  ticks: number;
  fired: number;
  mostAtOnce: number;
  lastShot: number;
  slowest: number;
  fastest: number;
  readonly firstShots: { tick: number; direction: number; speed: number }[];
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

function tryOut(compiled: CompiledPatterns<'file'>, rank: number, onTick: () => void): Trial {
  const swarm = createSwarm({ capacity: CAPACITY, patterns: compiled });
  const emitters = [createEmitter(compiled, 'file', GUN_POSITION)];
  const trial: Trial = {
    ticks: 0,
    fired: 0,
    mostAtOnce: 0,
    lastShot: 0,
    slowest: Infinity,
    fastest: -Infinity,
    firstShots: [],
  };
  const context = {
    target: TARGET,
    rank,
    random: seededRandom(1),
    bounds: BOUNDS,
    onFire(angle: number, speed: number): void {
      trial.lastShot = trial.ticks;
      trial.slowest = Math.min(trial.slowest, speed);
      trial.fastest = Math.max(trial.fastest, speed);
      if (trial.fired++ >= SHOTS_LISTED) return;
      // The file's own directions start from up.
      trial.firstShots.push({ tick: trial.ticks, direction: rounded((angle + 90) % 360), speed: rounded(speed) });
    },
  };
  for (let work = 0; trial.ticks < TICKS && work < MOST_WORK; ) {
    trial.ticks++;
    work += stepAndCountWork(swarm, compiled, emitters, context);
    trial.mostAtOnce = Math.max(trial.mostAtOnce, swarm.count);
    onTick();
  }
  return trial;
}

/** Says why the figures cover less than ten seconds, if they do. */
function warningOf(medium: Trial, easiest: Trial, hardest: Trial): Report {
  if ([medium, easiest, hardest].every(({ ticks }) => ticks === TICKS)) return {};
  return {
    warning:
      `This pattern does so much work that it was tried for only ${easiest.ticks}, ${medium.ticks} and ` +
      `${hardest.ticks} of ${TICKS} ticks, at ranks 0, 0.5 and 1. It may slow a game down: fire fewer bullets, or ` +
      'have them wait longer between commands.',
  };
}

/** Runs a BulletML file for ten seconds at three ranks, and says what it fires. A bad file throws a `GameError`. */
export function inspectPattern(text: string): Report {
  const tops = readBulletML(text);
  const compiled = compilePatterns({ file: tops });
  let ticks = 0;
  const [medium, easiest, hardest] = withProgress('Trying', 3 * TICKS, (reached) =>
    [0.5, 0, 1].map((rank) => tryOut(compiled, rank, () => reached(++ticks))),
  ) as [Trial, Trial, Trial];
  const { fired, mostAtOnce, lastShot, slowest, fastest, firstShots } = medium;
  return {
    kind: 'BulletML pattern',
    topActions: tops.length,
    trial: { seconds: rounded(medium.ticks / TICKS_PER_SECOND), rank: 0.5 },
    ...warningOf(medium, easiest, hardest),
    fired,
    firedAtRank0: easiest.fired,
    firedAtRank1: hardest.fired,
    mostAtOnce,
    ...(mostAtOnce === CAPACITY && { note: `Shots past ${CAPACITY} live bullets were dropped.` }),
    ...(fired > 0 && { slowest: rounded(slowest), fastest: rounded(fastest), lastShotTick: lastShot, firstShots }),
  };
}
