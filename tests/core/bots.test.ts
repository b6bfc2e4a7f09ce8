import { attemptGoal, botPlayer, defineBot, idlePlayer, playOut, Run } from 'oraksil';
import { expect, test } from 'vitest';
import { bot, catcher } from '../support/catcher.ts';

const tickCounter = {
  ...catcher,
  start: () => ({ now: 0 }),
  step: (state) => state.now++,
  status: () => ({ score: 0, outcome: 'playing' }),
  observe: () => [],
};

function togglingBot(onDecide = () => {}) {
  const decide = (sight, botInput) => {
    onDecide(sight, botInput);
    return { left: !botInput.held.left };
  };
  return defineBot(tickCounter, { see: ({ now }) => now, begin: () => ({ decide }), goals: {} });
}

test('a bot that wants to change on every tick may do so only every sixth', () => {
  const run = new Run(tickCounter);
  playOut(run, botPlayer(run, togglingBot()), 25);
  expect(run.inputLog.starts).toEqual([0, 6, 12, 18, 24]);
});

test('a slowed bot sees the screen as it was, and knows what it has pressed since', () => {
  const run = new Run(tickCounter);
  const seen = [];
  playOut(
    run,
    botPlayer(
      run,
      togglingBot((sight, { since }) => seen.push([run.now, sight, since.length])),
      15,
    ),
    31,
  );
  expect(seen).toEqual([
    [0, 0, 0],
    [6, 0, 6],
    [12, 0, 12],
    [18, 3, 15],
    [24, 9, 15],
    [30, 15, 15],
  ]);
});

test('a goal is reached by the bot, and not by an idle player, with weak tuning or once it is missed', () => {
  expect(attemptGoal(bot, { seed: 1 }).reached).toBe(true);
  expect(attemptGoal(bot, { seed: 1 }, idlePlayer).reached).toBe(false);
  expect(attemptGoal(bot, { seed: 1, tuning: { speed: 0.1 } }).reached).toBe(false);
  const strict = { ...bot, goals: { arcade: { ...bot.goals.arcade, missed: ({ score }) => score === 2 } } };
  expect(attemptGoal(strict, { seed: 1 })).toMatchObject({ reached: false, run: { status: { score: 2 } } });
});
