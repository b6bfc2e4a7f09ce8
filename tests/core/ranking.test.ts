import { boardOf, medalCount, medalScores, scoreLead, whyUnranked } from 'oraksil';
import { expect, test } from 'vitest';
import { breakout } from '../support/breakout.ts';
import { catcher } from '../support/catcher.ts';

const ended = (score, conditions = {}, outcome = 'won') => ({
  conditions: { mode: 'arcade', ...conditions },
  result: { score, outcome },
});

test('each mode, revision and choice has a board, slowed runs are apart, and unlocks and seeds make no difference', () => {
  expect(
    [
      ended(1),
      ended(1, { revision: 1, seed: 9, options: { level: 'one', cleared: 2 } }),
      ended(1, { options: { level: 'two' } }),
      ended(1, { revision: 0 }),
      { ...ended(1), speed: 90 },
    ].map((run) => boardOf(breakout, run)),
  ).toEqual([
    'breakout/arcade/1',
    'breakout/arcade/1',
    'breakout/arcade/1?level=two',
    'breakout/arcade/0',
    'breakout/arcade/1/slowed',
  ]);
});

test('tuned runs, practice, and unwon runs where low is best have no board and no medal', () => {
  const game = {
    ...breakout,
    options: { ...breakout.options, from: { choices: ['a', 'b'], default: 'a', practice: true } },
  };
  const runs = [
    ended(1, { tuning: { speed: 6 } }),
    ended(1, { options: { from: 'b' } }),
    ended(1, {}, 'lost'),
    ended(1),
  ];
  expect(runs.map((run) => [whyUnranked(game, run), boardOf(game, run), medalCount(game, run)])).toEqual([
    ['tuned', undefined, 0],
    ['practice', undefined, 0],
    ['notWon', undefined, 0],
    [undefined, 'breakout/arcade/1', 3],
  ]);
});

test('a medal is earned at its score', () => {
  const modes = { high: { medals: [10, 20, 30] }, low: { ranking: 'lowest', medals: [30, 20, 10] } };
  const game = { ...catcher, modes };
  expect(
    [9, 10, 29, 31].map((score) => ['high', 'low'].map((mode) => medalCount(game, ended(score, { mode })))),
  ).toEqual([
    [0, 3],
    [1, 3],
    [2, 1],
    [3, 0],
  ]);
  expect(['high', 'low'].map((mode) => scoreLead(game, ended(0, { mode }), 12, 10))).toEqual([2, -2]);
});

test('an earlier revision keeps medals of its own, or else shares those of its mode', () => {
  const arcade = { revision: 3, medals: [7, 8, 9], earlier: [{ revision: 1, medals: [1, 2, 3] }, { revision: 2 }] };
  const game = { ...catcher, modes: { arcade } };
  expect([1, 2, 3].map((revision) => medalScores(game, ended(0, { revision }))[0])).toEqual([1, 7, 7]);
});

test('medals may differ from level to level', () => {
  expect([{}, { level: 'two' }].map((options) => medalScores(breakout, ended(0, { options }))[0])).toEqual([90_000, 3]);
});

test('an earlier revision says for itself whether it is versus, or else is as its mode', () => {
  const reasons = (isVersus) => {
    const earlier = [{ revision: 1, isVersus: !isVersus }, { revision: 2 }];
    const game = { ...catcher, modes: { arcade: { revision: 3, isVersus, earlier } } };
    return [1, 2, 3].map((revision) => whyUnranked(game, ended(0, { revision })));
  };
  expect(reasons(false)).toEqual(['versus', undefined, undefined]);
  expect(reasons(true)).toEqual([undefined, 'versus', 'versus']);
});
