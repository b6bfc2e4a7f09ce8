import { Run } from 'oraksil';
import { newColumn } from '../../../src/games/runner/columns.ts';
import { runner } from '../../../src/games/runner/rules.ts';

const LEGEND = {
  '-': {},
  _: { depth: -1 },
  '#': { depth: 3 },
  '^': { feature: 'spike' },
  T: { feature: 'branch' },
  '=': { surface: 'ledge', oneWay: true },
  S: { surface: 'spring' },
  '~': { surface: 'ice' },
};

/** The x at which a sketch begins. The child starts 180 pixels before it, on ground at y = 550. */
export const SKETCH_AT = 600;

/** A run over level land with a sketch in it, one character a column, and the tiger at its resting lead. */
export function over(sketch, mode = 'arcade', tuning = {}) {
  const run = new Run(runner, { mode, tuning });
  const { state } = run;
  state.land = [...sketch.padStart(12 + sketch.length, '-').padEnd(400, '-')].map((character, index) => ({
    ...newColumn(index, LEGEND[character].depth ?? 1, 7),
    ...LEGEND[character],
  }));
  state.treats = [];
  Object.assign(state.child, { x: 420, y: 550 });
  if (state.tiger) state.tiger.x = 420 - run.tuning.restingLead;
  return run;
}

export const gapOf = ({ state }) => state.child.x - state.tiger.x;
