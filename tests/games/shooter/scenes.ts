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
export function fight(start, phase = 0, difficulty = 'normal', seed = 1, mode = 'arcade') {
  const run = new Run(shooter, { mode, seed, options: { start, difficulty } });
  run.step();
  Object.assign(run.state.boss, BOSSES[start].home, { phase });
  startPhase(run.state.boss, run.tuning);
  return run;
}

/** In any mode. */
function cranesOf(state) {
  return state.cranes ?? [state.crane];
}

/** Puts a still pellet, of radius 4, beside a crane. */
export function putBullet({ state }, aside = 0, player = 0) {
  const { x, y } = cranesOf(state)[player];
  addBullet(state.bullets, { x: x + aside, y }, { x: 0, y: 0 });
}

export function shielded(run) {
  for (const crane of cranesOf(run.state)) crane.safeTicks = 1e6;
  return run;
}
