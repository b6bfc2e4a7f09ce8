import { seededRandom, TICKS_PER_SECOND } from 'oraksil';
import { compilePatterns, createEmitter, createSwarm, type PatternBook, readBulletML, stepSwarm } from 'oraksil/parts';
import { withProgress } from '../progress.ts';
import type { Report } from '../report.ts';

const SECONDS = 10;
const CAPACITY = 10_000;
/** The screen that most BulletML is written for, with a margin in which bullets may turn back. */
const BOUNDS = { x: -240, y: -320, width: 960, height: 1280 };
const MUZZLE = { x: 240, y: 120 };
const TARGET = { x: 200, y: 560 };
const SHOTS_LISTED = 8;

interface Trial {
  fired: number;
  mostAtOnce: number;
  lastShot: number;
  slowest: number;
  fastest: number;
  readonly firstShots: { tick: number; direction: number; speed: number }[];
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

function tryOut(book: PatternBook<'file'>, rank: number, onTick: () => void): Trial {
  const swarm = createSwarm({ capacity: CAPACITY, patterns: book });
  const emitters = [createEmitter(book, 'file', MUZZLE)];
  const trial: Trial = { fired: 0, mostAtOnce: 0, lastShot: 0, slowest: Infinity, fastest: -Infinity, firstShots: [] };
  let tick = 1;
  const field = {
    target: TARGET,
    rank,
    random: seededRandom(1),
    bounds: BOUNDS,
    onFire(angle: number, speed: number): void {
      trial.lastShot = tick;
      trial.slowest = Math.min(trial.slowest, speed);
      trial.fastest = Math.max(trial.fastest, speed);
      if (trial.fired++ >= SHOTS_LISTED) return;
      // The file's own directions start from up.
      trial.firstShots.push({ tick, direction: rounded((angle + 90) % 360), speed: rounded(speed) });
    },
  };
  for (; tick <= SECONDS * TICKS_PER_SECOND; tick++) {
    stepSwarm(swarm, book, emitters, field);
    trial.mostAtOnce = Math.max(trial.mostAtOnce, swarm.count);
    onTick();
  }
  return trial;
}

/** Runs a BulletML file for ten seconds at three ranks, and says what it fires. A bad file throws a `Mistake`. */
export function inspectPattern(text: string): Report {
  const tops = readBulletML(text);
  const book = compilePatterns({ file: tops });
  let ticks = 0;
  const [middling, easiest, hardest] = withProgress('Trying', 3 * SECONDS * TICKS_PER_SECOND, (reached) =>
    [0.5, 0, 1].map((rank) => tryOut(book, rank, () => reached(++ticks))),
  ) as [Trial, Trial, Trial];
  const { fired, mostAtOnce, lastShot, slowest, fastest, firstShots } = middling;
  return {
    kind: 'BulletML pattern',
    topActions: tops.length,
    trial: { seconds: SECONDS, rank: 0.5 },
    fired,
    firedAtRank0: easiest.fired,
    firedAtRank1: hardest.fired,
    mostAtOnce,
    ...(mostAtOnce === CAPACITY && { note: `Shots past ${CAPACITY} live bullets were dropped.` }),
    ...(fired > 0 && { slowest: rounded(slowest), fastest: rounded(fastest), lastShotTick: lastShot, firstShots }),
  };
}
