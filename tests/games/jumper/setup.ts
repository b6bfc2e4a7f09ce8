import { Run } from 'oraksil';
import { newPlatform } from '../../../src/games/jumper/arcade/course.ts';
import { jumper } from '../../../src/games/jumper/rules.ts';
import { play } from '../../support/runs.ts';

/** A run with only the ground in it, and no meteor due, for a test to put things into. */
export function emptySky(mode = 'arcade', tuning = {}) {
  if (mode === 'classic') {
    const run = new Run(jumper, { mode, tuning: { showerSize: 0, ...tuning } });
    Object.assign(run.state, { platforms: [], sectionsBuilt: 999 });
    return run;
  }
  const run = new Run(jumper, { mode, tuning });
  const platforms = run.state.platforms.slice(0, 1);
  Object.assign(run.state, { platforms, pickups: [], enemies: [], sectionsBuilt: 999, meteorWaitTicks: 1e6 });
  return run;
}

/** How high the rabbit gets when the jump key is held for some ticks. */
export function jumpHeight(mode, heldTicks) {
  const run = emptySky(mode);
  play(run, heldTicks, { jump: true });
  play(run, 40);
  return run.state.height;
}

/** Adds a platform, and stands the rabbit on its middle. */
export function standOn(run, kind, range = 0) {
  const platform = newPlatform(kind, 200, -100, 80, range, range / 1.25);
  run.state.platforms.push(platform);
  Object.assign(run.state.rabbit, { x: 240, y: -100 });
  return platform;
}

/** Adds an enemy that hardly moves, and has long been in view. */
export function addEnemy(run, kind, x, y, ticksInView = 99) {
  run.state.enemies.push({ kind, x, y, vx: 0, vy: 0, origin: { x, y }, range: 1, phase: 0, ticksInView });
}

export function addMeteor(run, x, y, vy = 0) {
  const meteor = { x, y, vx: 0, vy, warningTicksLeft: 0 };
  run.state.meteors.push(meteor);
  return meteor;
}

/** Hands the rabbit a pick-up, and gives the events. */
export function give(run, kind) {
  const { x, y } = run.state.rabbit;
  run.state.pickups.push({ kind, x, y: y - 20 });
  return play(run, 1);
}
