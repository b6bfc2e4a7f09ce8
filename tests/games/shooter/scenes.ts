import { Run } from 'oraksil';
import { addBullet } from 'oraksil/parts';
import { startPhase } from '../../../src/games/shooter/arcade/boss.ts';
import { BOSSES } from '../../../src/games/shooter/arcade/bosses.ts';
import { STARTS } from '../../../src/games/shooter/arcade/state.ts';
import { shooter } from '../../../src/games/shooter/rules.ts';

const BOSS_STARTS = STARTS.filter((start) => start in BOSSES);
export const PHASES = BOSS_STARTS.flatMap((boss) =>
  BOSSES[boss].phases.map((attack, phase) => ({ boss, phase, attack })),
);

/** The opening of Arcade, which is empty sea for two seconds. */
export function newRun(options = {}) {
  return new Run(shooter, options);
}

/** The first tick of one phase of a boss. */
export function fight(start, phase = 0, difficulty = 'normal', seed = 1) {
  const run = new Run(shooter, { seed, options: { start, difficulty } });
  run.step();
  Object.assign(run.state.boss, BOSSES[start].home, { phase });
  startPhase(run.state.boss, run.tuning);
  return run;
}

/** Puts a still pellet, of radius 4, beside the crane. */
export function putBullet({ state }, aside = 0) {
  addBullet(state.bullets, { x: state.crane.x + aside, y: state.crane.y }, { x: 0, y: 0 });
}

export function shielded(run) {
  run.state.crane.safeTicks = 1e6;
  return run;
}
