import { Run } from 'oraksil';
import { openProgram } from '../../scripts/playground/play-step.ts';
import { pictureOf } from '../../src/playground/lessons/picture.ts';
import { diagnose } from '../../src/playground/program/diagnose.ts';
import { problemOf } from '../../src/playground/program/problem.ts';
import { checkState } from '../../src/playground/program/replay-edit.ts';

/** A small program for the playground, with some lines put into it. */
export function gameWith({ top = '', start = '', step = '', draw = '', files = {} } = {}) {
  const code = `import { colours, defineGame, pixels, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
${top}

export const game = defineGame({
  id: 'test',
  size: { width: 200, height: 200 },
  channels: { left: 'button', right: 'button' },
  modes: { arcade: { revision: 1, tuning: { speed: 2 } } },
  start() {
    ${start}
    return { x: 0, cars: [{ y: 0 }] };
  },
  step(state, tick) {
    ${step}
    state.x += tick.input.right ? tick.tuning.speed : 0;
  },
  status: (state) => ({ score: state.x, outcome: 'playing' }),
});

export const view = defineView(game, {
  art: { dot: pixels('w') },
  draw(screen, state) {
    ${draw}
    screen.rect(rect(state.x, 90, 20, 20), colours.red);
  },
});
`;
  return { entry: 'game.ts', files: { 'game.ts': code, ...files } };
}

/** What the playground would say about a program, and whether it names the line that ends with `// here`. */
export async function problemIn(sources, guard = undefined) {
  let problem;
  try {
    const { view, warnings } = await openProgram(sources, undefined, guard);
    const run = new Run(view.game);
    while (run.now < 20) run.step();
    checkState(run);
    pictureOf(view, run);
    [problem] = warnings;
  } catch (error) {
    problem = diagnose(problemOf(error), sources.files);
  }
  const line = sources.files[problem?.file]?.split('\n')[problem.line - 1];
  return problem && { ...problem, isOnMarkedLine: /(\/\/|\/\*) here/.test(line) };
}
