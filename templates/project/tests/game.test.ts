import { attemptGoal, findDrift, playOut, Run, randomPlayer, replayOf } from 'oraksil';
import { expect, test } from 'vitest';
import { bot } from '../src/game/bot.ts';

const { game } = bot;

test.each(Object.keys(game.modes))(
  'the bot reaches the goal in %s',
  (mode) => {
    expect(attemptGoal(bot, { mode, seed: 1 }).reached).toBe(true);
  },
  120_000,
);

test.each(Object.keys(game.modes))(
  'the same inputs always play out the same way in %s',
  (mode) => {
    const run = new Run(game, { mode, seed: 1 });
    playOut(run, randomPlayer(run), 1800);
    expect(findDrift(game, replayOf(run))?.message).toBeUndefined();
  },
  120_000,
);
