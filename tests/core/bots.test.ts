import {
  allBots,
  attemptGoal,
  botPlayer,
  combineBots,
  combineModes,
  defineBot,
  defineGame,
  defineTeamBot,
  idlePlayer,
  playOut,
  Run,
} from 'oraksil';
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

const pushers = (mode, players) =>
  defineGame({
    id: 'pushers',
    size: { width: 100, height: 100 },
    channels: { move: 'stick' },
    players,
    modes: { [mode]: { revision: 1, tuning: {} } },
    start: () => ({ xs: Array(players).fill(0) }),
    step(state, { inputs }) {
      state.xs = state.xs.map((x, player) => x + inputs[player].move.x);
    },
    status: () => ({ score: 0, outcome: 'playing' }),
  });

/** Player 0 walks to 6, and player 1 to 12. */
const pusher = (mode) => ({
  see: ({ xs }, player = 0) => 6 * (player + 1) - xs[player],
  begin: () => ({ decide: (gap) => ({ move: { x: Math.sign(gap), y: 0 } }) }),
  goals: { [mode]: { name: 'the marks', within: 30, reached: ({ xs }) => xs[1] === 12 } },
});

function positionsAfter(makePlayer, bot, mode) {
  const run = new Run(bot.game, { mode });
  playOut(run, makePlayer(run, bot), 30);
  return run.state.xs;
}

test('a team bot plays for every player, but under botPlayer only for the first', () => {
  const bot = defineTeamBot(pushers('trio', 3), pusher('trio'));
  expect(positionsAfter(allBots, bot)).toEqual([6, 12, 18]);
  expect(positionsAfter(botPlayer, bot)).toEqual([6, 0, 0]);
  expect(attemptGoal(bot, {}).reached).toBe(true);
});

test('any other bot leaves the other players idle, alone or combined with a team bot', () => {
  const [duel, team] = [pushers('duel', 2), pushers('team', 2)];
  const bots = [defineBot(duel, pusher('duel')), defineTeamBot(team, pusher('team'))];
  const combined = combineBots(combineModes([duel, team]), bots);
  expect(positionsAfter(allBots, bots[0])).toEqual([6, 0]);
  expect(positionsAfter(allBots, combined, 'duel')).toEqual([6, 0]);
  expect(positionsAfter(allBots, combined, 'team')).toEqual([6, 12]);
});
