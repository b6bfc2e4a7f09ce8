import { Run } from 'oraksil';
import { newLedge } from '../../../src/games/jumper/course.ts';
import { jumper } from '../../../src/games/jumper/rules.ts';
import { play } from '../../support/runs.ts';

/** A run with only the ground in it, and no meteor due, for a test to put things into. */
export function emptySky(mode = 'arcade', tuning = {}) {
  const run = new Run(jumper, { mode, tuning: { showerSize: 0, ...tuning } });
  Object.assign(run.state, {
    ledges: run.state.ledges.slice(0, 1),
    pickups: [],
    enemies: [],
    flights: 999,
    meteorWait: 1e6,
  });
  return run;
}

/** Adds a platform, and stands the rabbit on its middle. */
export function standOn(run, kind, swing = 0) {
  const ledge = newLedge(kind, 200, -100, 80, swing, swing / 1.25);
  run.state.ledges.push(ledge);
  Object.assign(run.state.rabbit, { x: 240, y: -100 });
  return ledge;
}

/** Adds an enemy that hardly moves, and has long been in view. */
export function addEnemy(run, kind, x, y, shown = 99) {
  run.state.enemies.push({ kind, x, y, vx: 0, vy: 0, home: { x, y }, swing: 1, phase: 0, shown });
}

export function addMeteor(run, x, y, vy = 0) {
  const meteor = { x, y, vx: 0, vy, warning: 0 };
  run.state.meteors.push(meteor);
  return meteor;
}

/** Hands the rabbit a pick-up, and gives the events. */
export function give(run, kind) {
  const { x, y } = run.state.rabbit;
  run.state.pickups.push({ kind, x, y: y - 20 });
  return play(run, 1);
}
