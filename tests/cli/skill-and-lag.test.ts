import { bots } from 'oraksil/games';
import { expect, test } from 'vitest';
import { modelRun } from '../../src/core/bots/skill.ts';
import { oraksil, useFolder } from '../support/command.ts';

const { write } = useFolder();
const json = async (...words) => {
  const { code, out } = await oraksil(...words, '--json');
  return { code, ...JSON.parse(out) };
};

const rope = (name, pull) =>
  write(
    name,
    `import { defineGame } from 'oraksil';
    let outside = 0;
    export const game = defineGame({
      id: 'rope',
      size: { width: 320, height: 120 },
      players: 2,
      channels: { pull: 'button' },
      modes: { arcade: { revision: 1, tuning: {} } },
      start: () => ({ knot: 0, ticks: 0 }),
      step(state, { pressed }) {
        state.knot += Number(pressed('pull', 1)) - Number(pressed('pull', 0)) + ${pull};
        state.ticks++;
      },
      status: ({ ticks }) => ({ score: 0, outcome: ticks < 600 ? 'playing' : 'won' }),
      observe: ({ knot }) => [knot],
    });`,
  );

test('run --player and check --skill play as the model does', async () => {
  const flags = ['maze', '--mode', 'classic'];
  const runs = [3, 4, 5].map((seed) => modelRun(bots.maze, 'novice', { mode: 'classic', seed }));
  expect((await json('run', ...flags, '--seed', '3', '--player', 'novice')).score).toBe(runs[0].score);
  const { code, novice, regular, expert } = await json('check', ...flags, '--skill', '--seeds', '3-5');
  expect([code, novice.score, regular.runs.length]).toEqual([
    0,
    runs.map(({ score }) => score).sort((a, b) => a - b)[1],
    3,
  ]);
  expect(Object.values(expert.endedBy).reduce((sum, count) => sum + count)).toBe(3);
});

test('check --latency reports rollbacks, and no desync for sound rules', async () => {
  const report = await json('check', rope('sound.ts', '0'), '--latency', '120', '--jitter', '30', '--seeds', '1-2');
  expect(report).toMatchObject({ code: 0, matches: 2, desyncs: 0, failed: [], race: false });
  expect(report.rollbacks).toBeGreaterThan(20);
});

test('check --latency fails for rules that keep something outside their state, and names the tick', async () => {
  const game = rope('leaky.ts', '(state.ticks === 400 ? ++outside : 0)');
  expect(await json('check', game, '--latency', '120', '--seeds', '1-1')).toMatchObject({
    code: 1,
    failed: [{ seed: 1, tick: 401 }],
  });
});

test.each([['-5'], ['soon']])('a latency of %s is refused', async (latency) => {
  expect(await oraksil('check', 'maze', '--latency', latency)).toMatchObject({ code: 2, out: '' });
});
