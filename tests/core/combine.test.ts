import {
  attemptGoal,
  combineBots,
  combineModes,
  defineBot,
  defineGame,
  medalScores,
  Run,
  readReplay,
  verifyReplay,
} from 'oraksil';
import { combineViews, defineText, defineView } from 'oraksil/browser';
import { expect, test } from 'vitest';
import { Scene } from '../../src/browser/draw/scene.ts';
import { viewOfMode } from '../../src/browser/view/combine.ts';
import { randomRun, recorded } from '../support/runs.ts';

const counter = (revision, by) =>
  defineGame({
    id: 'mixed',
    size: { width: 100, height: 100 },
    channels: { move: 'button' },
    modes: { arcade: { revision, tuning: { by }, medals: [by, 2 * by, 3 * by] } },
    start: () => ({ [`count${revision}`]: 0 }),
    step(state, { input, tuning }) {
      if (input.move) state[`count${revision}`] += tuning.by;
    },
    status: (state) => ({ score: state[`count${revision}`], outcome: 'playing' }),
  });
const [retired, arcade] = [counter(1, 1), counter(2, 10)];
const duel = defineGame({
  id: 'mixed',
  size: { width: 200, height: 50 },
  players: 2,
  channels: { move: 'stick' },
  options: { side: { choices: ['left', 'right'], default: 'left' } },
  modes: { duel: { revision: 1, tuning: {} } },
  start: () => ({ places: [0, 0] }),
  step(state, { inputs }) {
    state.places = state.places.map((x, player) => x + inputs[player].move.x);
  },
  status: ({ places }) => ({ score: places[0] - places[1], outcome: 'playing' }),
  observe: ({ places }) => places,
});
const game = combineModes([duel, retired, arcade], { ignoredTuning: { duel: { by: 1 } } });

test('each mode and revision has its own state, tuning, channels, players, status and medals', () => {
  const runs = [{}, { revision: 1 }, { mode: 'duel' }].map((runOptions) => new Run(game, runOptions));
  runs[0].step({ move: true });
  runs[1].step({ move: true });
  runs[2].step({ move: { x: 1, y: 0 } }, { move: { x: -1, y: 0 } });
  expect(
    runs.map((run) => [run.state, run.status.score, game.status(run.state).score, medalScores(game, run)]),
  ).toEqual([
    [{ count2: 10, gameMode: 'arcade', gameRevision: 2 }, 10, 10, [10, 20, 30]],
    [{ count1: 1, gameMode: 'arcade', gameRevision: 1 }, 1, 1, [1, 2, 3]],
    [{ places: [1, -1], gameMode: 'duel', gameRevision: 1 }, 2, 2, []],
  ]);
  expect([game.defaultMode, game.size, game.players, game.observe(runs[2].state)]).toEqual([
    'arcade',
    arcade.size,
    1,
    [1, -1],
  ]);
});

test.each([retired, arcade, duel])('a replay of the whole or of a part verifies in the whole (%#)', (part) => {
  const runOptions = { mode: part.defaultMode, revision: part.modes[part.defaultMode].revision };
  for (const source of [part, game]) {
    const replay = readReplay(recorded(randomRun(source, runOptions, 300)));
    expect([replay.players, replay.result.score !== 0, verifyReplay(game, replay).verified]).toEqual([
      part.players,
      true,
      true,
    ]);
  }
});

test("a mode offers only its own options, and takes no other mode's tuning unless that is listed as ignored", () => {
  expect(() => new Run(game, { options: { side: 'right' } })).toThrow(/arcade mode of mixed has no choice of side/);
  expect(() => new Run(combineModes([duel, arcade]), { mode: 'duel', tuning: { by: 2 } })).toThrow(
    /no tuning value called "by"/,
  );
  const { conditions, tuning } = new Run(game, { mode: 'duel', tuning: { by: 2 } });
  expect([conditions.tuning, tuning]).toEqual([{ by: 2 }, { by: 2 }]);
});

test('an ignored tuning value at its old default does not make a run a tuned one', () => {
  expect(new Run(game, { mode: 'duel', tuning: { by: 1 } }).conditions.tuning).toEqual({});
});

test.each([
  [[arcade, { ...duel, id: 'other' }], /need one id/],
  [[arcade, counter(2, 5)], /revisions of the arcade mode are 2, 2/],
  [[duel, { ...arcade, options: { side: { most: 1 } } }], /both called "side"/],
])('parts that do not fit together are refused (%#)', (parts, message) => {
  expect(() => combineModes(parts)).toThrow(message);
});

test('each revision is played by its own bot, to its own goal', () => {
  const presser = (part, field, most) =>
    defineBot(part, {
      see: (state) => state[field],
      begin: () => ({ decide: (count) => ({ move: count >= 0 }) }),
      goals: { arcade: { name: field, within: 99, reached: (state) => state[field] >= most } },
    });
  const bot = combineBots(game, [presser(retired, 'count1', 7), presser(arcade, 'count2', 30)]);
  expect([1, 2].map((revision) => attemptGoal(bot, { revision }).run.now)).toEqual([7, 3]);
  expect(() => attemptGoal(bot, { mode: 'duel' })).toThrow(/no goal for a mode called "duel"/);
});

test('each revision is drawn by its own view, at its own size, and a missing view is named at once', () => {
  const views = [retired, arcade, duel].map((part, n) =>
    defineView(part, {
      art: {},
      text: defineText({ en: { title: `Title ${n}`, [`word${n}`]: 'x' }, ko: { title: '제목', [`word${n}`]: 'ㄱ' } }),
      draw: (screen) => screen.text(screen.words.title, { x: 0, y: 0 }),
    }),
  );
  const view = combineViews(game, views);
  const drawn = [{ revision: 1 }, {}, { mode: 'duel' }].map((runOptions) => {
    const run = new Run(game, runOptions);
    const drawList = new Scene(viewOfMode(view, run.conditions)).draw(run);
    return [drawList.layers.play.commands[0].text, drawList.width];
  });
  expect(drawn).toEqual([
    ['Title 0', 100],
    ['Title 1', 100],
    ['Title 2', 200],
  ]);
  expect(view.text.en).toEqual({ title: 'Title 1', word0: 'x', word1: 'x', word2: 'x' });
  expect(() => combineViews(game, views.slice(1))).toThrow('Revision 1 of the arcade mode of mixed has no view');
});
