import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../src/arcade/keeping/backup.ts';
import { boardOf, medalCount, surplusOf } from '../../src/arcade/keeping/boards.ts';
import { dailySeed } from '../../src/arcade/keeping/seeds.ts';
import { finish } from '../../src/core/finish.ts';
import { Refusal } from '../../src/core/mistake.ts';
import { breakout } from '../support/breakout.ts';
import { catcher } from '../support/catcher.ts';
import { anyDamage, mashed, recorded, SEEDED, thrownBy } from '../support/runs.ts';

describe('boards', () => {
  const STANDARD = { mode: 'arcade', seed: 1, options: {}, tuning: {} };
  let clock = 0;
  const kept = (score, { game = 'catcher', outcome = 'lost', speed, ...conditions } = {}) => ({
    at: ++clock,
    claim: { game, speed, conditions: { ...STANDARD, ...conditions }, result: { score, outcome } },
  });
  const scoresOn = (game, runs, entrant = { conditions: STANDARD }) =>
    boardOf(game, runs, entrant).map(({ claim }) => claim.result.score);

  test("scores made on an earlier revision do not push out a later one's best", () => {
    const runs = [
      ...Array.from({ length: 10 }, () => kept(1000, { revision: 1 })),
      kept(500, { revision: 2 }),
      ...Array.from({ length: 20 }, (_, score) => kept(100 + score, { revision: 2 })),
    ];
    const dropped = surplusOf(catcher, runs).map(({ claim }) => claim.result.score);
    expect(dropped).toEqual([109, 108, 107, 106, 105, 104, 103, 102, 101, 100]);
  });

  test('a tuned run never enters, and slowed runs are ranked apart', () => {
    const runs = [
      kept(5),
      kept(99, { tuning: { speed: 9 } }),
      kept(50, { speed: 50 }),
      kept(8),
      kept(70, { game: 'other' }),
    ];
    expect(scoresOn(catcher, runs)).toEqual([8, 5]);
    expect(scoresOn(catcher, runs, { conditions: STANDARD, speed: 90 })).toEqual([50]);
    expect(scoresOn(catcher, runs, runs[1].claim)).toEqual([]);
  });

  test('where low is best only wins count, each choice has its board, and unlocks make no difference', () => {
    const won = { game: 'breakout', outcome: 'won' };
    const runs = [
      kept(900, won),
      kept(700, { ...won, options: { level: 'one', cleared: 2 } }),
      kept(3, { game: 'breakout' }),
      kept(1, { ...won, options: { level: 'two' } }),
    ];
    expect(scoresOn(breakout, runs)).toEqual([700, 900]);
  });

  test('practice never enters', () => {
    const game = { ...catcher, options: { from: { choices: ['start', 'boss'], default: 'start', practice: true } } };
    const runs = [kept(1, { options: { from: 'start' } }), kept(2, { options: { from: 'boss' } })];
    expect([scoresOn(game, runs), scoresOn(game, runs, runs[1].claim)]).toEqual([[1], []]);
  });

  test("only runs that are not recent, in a top ten or today's best are let go", () => {
    const old = [
      kept(1, { seed: dailySeed('catcher') }),
      kept(2),
      kept(3, { speed: 50 }),
      ...Array.from({ length: 10 }, (_, n) => kept(100 + n)),
    ];
    const recent = Array.from({ length: 10 }, () => kept(0));
    expect(surplusOf(catcher, [...old, ...recent, kept(0, { game: 'other' })])).toEqual([old[1]]);
  });

  test('a medal is earned at its score', () => {
    const game = { modes: { high: { medals: [10, 20, 30] }, low: { ranking: 'lowest', medals: [30, 20, 10] } } };
    expect(
      [9, 10, 29, 31].map((score) => [
        medalCount(game, { conditions: { mode: 'high' } }, score),
        medalCount(game, { conditions: { mode: 'low' } }, score),
      ]),
    ).toEqual([
      [0, 3],
      [1, 3],
      [2, 1],
      [3, 0],
    ]);
  });

  test('the daily seed changes at midnight UTC, and differs by game', () => {
    const at = (time, game = 'racer') => dailySeed(game, new Date(time));
    expect(at('2026-03-01T00:00:00Z')).toBe(at('2026-03-02T08:59:59+09:00'));
    expect(
      new Set([at('2026-03-01T23:59:59Z'), at('2026-03-02T00:00:00Z'), at('2026-03-02T00:00:00Z', 'maze')]).size,
    ).toBe(3);
  });
});

describe('backups', () => {
  const run = { id: 'a1', at: 5, open: false, replay: recorded(mashed(catcher, {}, 100)) };
  const contents = { settings: { name: '호돌', music: 30 }, progress: { 'shooter/reached': 2 }, runs: [run] };
  const text = writeBackup(contents);
  const read = (written) => finish(readBackup(written));

  test.each([
    ['as written', text],
    ['with a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['on one line, with a field from the future', JSON.stringify({ ...JSON.parse(text), stickers: [] })],
  ])('reads back %s', (_, written) => {
    expect(read(written)).toMatchObject(contents);
  });

  test.each(
    [
      ['notBackup', '{"frames": {}}'],
      ['notBackup', run.replay],
      ['cutOff', text.slice(0, -40)],
      ['cutOff', text.slice(0, text.indexOf('}') + 1)],
      ['cutOff', text.slice(0, text.lastIndexOf('}'))],
      ['malformed', '{"format": "oraksil-backup", "runs": [], "version": NaN}'],
      ['malformed', text.replace('"at": 5,', '"at": 5,,')],
      ['malformed', text.replace('"music": 30', '"music": 3000')],
      ['malformed', text.replace(run.replay, run.replay.slice(0, -3))],
      ['newerFormat', text.replace('"version": 1', '"version": 2')],
      ['newerFormat', text.replace('oraksil1-', 'oraksil2-')],
      ['tooLarge', text.padEnd(101 * 1024 * 1024)],
    ].map(([reason, bad]) => [reason, () => bad]),
  )('names the cause: %s (%#)', (reason, bad) => {
    expect(thrownBy(() => read(bad()))).toMatchObject({ reason });
  });

  test('any damage ends in a backup or a refusal', () => {
    fc.assert(
      fc.property(anyDamage(text), (damaged) => {
        const error = thrownBy(() => read(damaged));
        expect(error === undefined || error instanceof Refusal, String(error)).toBe(true);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});
