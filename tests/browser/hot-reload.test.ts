import { defineGame, Run, readReplay, replayOf, verifyReplay, writeReplay } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { expect, test } from 'vitest';
import { GameLoop } from '../../src/browser/game-loop.ts';

function walker(channels) {
  const game = defineGame({
    id: 'walker',
    size: { width: 10, height: 10 },
    channels,
    modes: { arcade: { revision: 1, tuning: {} } },
    start: () => ({ score: 0 }),
    step: (state, { input }) =>
      Object.assign(state, { score: state.score + (input.move?.x ?? 0) + (input.fire === true ? 100 : 0) }),
    status: ({ score }) => ({ score, outcome: 'playing' }),
  });
  return defineView(game, { art: {}, draw: () => {} });
}

test.each([
  ['one is added in front', { jump: 'button', move: 'stick', fire: 'button' }, 990],
  ['they change places', { fire: 'button', move: 'stick' }, 990],
  ['one is removed', { move: 'stick' }, -10],
  ['one changes its kind', { move: 'button', fire: 'button' }, 1000],
])('an edit in mid-run keeps the inputs of each channel that stays, when %s', (_, channels, score) => {
  const view = walker({ move: 'stick', fire: 'button' });
  const loop = new GameLoop(view, new Run(view.game));
  for (let tick = 0; tick < 10; tick++) loop.run.step({ move: { x: -1, y: 0 }, fire: true });
  loop.reload(walker(channels));
  const { run } = loop;
  expect([run.status.score, verifyReplay(run.game, readReplay(writeReplay(replayOf(run)))).verified]).toEqual([
    score,
    true,
  ]);
});
