import { attemptGoal, findDesync, playOut, Run, randomPlayer, replayOf } from 'oraksil';
import { expect, test } from 'vitest';
import { bot } from '../src/game/bot.ts';

const { game } = bot;

/** Each mode as it starts, and each level that is unlocked by playing. */
const courses = Object.keys(game.modes).flatMap((mode) => [
  { mode, options: {} },
  ...Object.entries(game.options)
    .filter(([, option]) => option.unlockedBy && !option.practice)
    .flatMap(([name, option]) => option.choices.map((choice) => ({ mode, options: { [name]: choice } }))),
]);

test.each(courses)(
  'the bot reaches the goal in %j',
  (course) => {
    expect(attemptGoal(bot, { ...course, seed: 1 }).reached).toBe(true);
  },
  120_000,
);

test.each(Object.keys(game.modes))(
  'the same inputs always play out the same way in %s',
  (mode) => {
    const run = new Run(game, { mode, seed: 1 });
    playOut(run, randomPlayer(run), 1800);
    expect(findDesync(game, replayOf(run))?.message).toBeUndefined();
  },
  120_000,
);
