import { findDesync, playOut, Run, randomPlayer, replayOf } from 'oraksil';
import { expect, test } from 'vitest';
import { view } from '../src/game/view.ts';

const { game } = view;

test.each(Object.keys(game.modes))(
  'the same inputs always play out the same way in %s',
  (mode) => {
    const run = new Run(game, { mode, seed: 1 });
    playOut(run, randomPlayer(run), 1800);
    expect(findDesync(game, replayOf(run))?.message).toBeUndefined();
  },
  120_000,
);
