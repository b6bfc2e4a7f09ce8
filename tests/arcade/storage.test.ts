import fc from 'fast-check';
import { readReplay } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { readBackup, writeBackup, writeBackupFiles } from '../../src/arcade/storage/backup.ts';
import { runsOnBoard, runsToPrune } from '../../src/arcade/storage/boards.ts';
import { dailyDateOf, dailySeed } from '../../src/arcade/storage/daily.ts';
import { documentsToAdd, runsToAdd, savesToAdd } from '../../src/arcade/storage/merge.ts';
import { findRepeats } from '../../src/arcade/storage/replay-runs.ts';
import { DataError } from '../../src/core/errors.ts';
import { finish } from '../../src/core/finish.ts';
import { breakout } from '../support/breakout.ts';
import { catcher } from '../support/catcher.ts';
import { anyDamage, randomRun, recorded, SEEDED, thrownBy } from '../support/runs.ts';

describe('boards', () => {
  const STANDARD = { mode: 'arcade', revision: 1, seed: 1, options: {}, tuning: {} };
  let clock = 0;
  const kept = (score, { game = 'catcher', outcome = 'lost', speed, ...conditions } = {}) => ({
    at: Date.now() + ++clock,
    verified: true,
    claim: { game, speed, conditions: { ...STANDARD, ...conditions }, result: { score, outcome } },
  });
  const scoresOn = (game, runs, entrant = { conditions: STANDARD }) =>
    runsOnBoard(game, runs, entrant).map(({ claim }) => claim.result.score);

  test("scores made on an earlier revision do not push out a later one's best", () => {
    const runs = [
      ...Array.from({ length: 10 }, () => kept(1000, { revision: 1 })),
      kept(500, { revision: 2 }),
      ...Array.from({ length: 20 }, (_, score) => kept(100 + score, { revision: 2 })),
    ];
    const dropped = runsToPrune(catcher, runs).map(({ claim }) => claim.result.score);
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

  test("only runs that are not recent, in a top ten or today's best are deleted", () => {
    const old = [
      kept(1, { seed: dailySeed('catcher') }),
      kept(2),
      kept(3, { speed: 50 }),
      ...Array.from({ length: 10 }, (_, n) => kept(100 + n)),
    ];
    const recent = Array.from({ length: 10 }, () => kept(0));
    expect(runsToPrune(catcher, [...old, ...recent, kept(0, { game: 'other' })])).toEqual([old[1]]);
  });

  test('a run that is not verified is on no board, is not listed as recent, and is not deleted', () => {
    const real = Array.from({ length: 20 }, (_, n) => kept(20 - n));
    const others = [false, undefined].flatMap((verified) => real.map(() => ({ ...kept(99), verified })));
    expect([scoresOn(catcher, [...real, ...others]), runsToPrune(catcher, [...real, ...others])]).toEqual([
      scoresOn(catcher, real),
      [],
    ]);
  });

  test("an unfinished run and the best of any day's course are never deleted", () => {
    const seed = dailySeed('catcher', new Date(Date.now() - 40 * 86_400_000));
    const old = [{ ...kept(1), open: true }, kept(2, { seed }), kept(3, { seed })];
    const later = Array.from({ length: 10 }, () => kept(50));
    expect(runsToPrune(catcher, [...old, ...later])).toEqual([old[1]]);
  });

  test('pruning looks at each run a few times, not once for every other', () => {
    let looks = 0;
    const runs = Array.from({ length: 3000 }, (_, n) => kept((n * 7919) % 3001)).map(({ claim, ...run }) => ({
      ...run,
      get claim() {
        looks++;
        return claim;
      },
    }));
    expect(runsToPrune(catcher, runs).length).toBeGreaterThanOrEqual(2980);
    expect(looks / runs.length).toBeLessThan(60);
  });

  test('a daily seed gives its date back, across a new year too', () => {
    const seed = dailySeed('racer', new Date('2026-12-31'));
    const at = Date.parse('2027-01-09');
    expect([dailyDateOf('racer', seed, at), dailyDateOf('maze', seed, at)]).toEqual(['2026-12-31', undefined]);
  });

  test('the daily seed changes at midnight UTC, and differs by game', () => {
    const at = (time, game = 'racer') => dailySeed(game, new Date(time));
    expect(at('2026-03-01T00:00:00Z')).toBe(at('2026-03-02T08:59:59+09:00'));
    expect(
      new Set([at('2026-03-01T23:59:59Z'), at('2026-03-02T00:00:00Z'), at('2026-03-02T00:00:00Z', 'maze')]).size,
    ).toBe(3);
  });
});

describe('importing', () => {
  const entry = (id, ticks, { open = false, at = 1, ...extras } = {}) => {
    const replay = recorded(randomRun(catcher, {}, ticks), extras);
    return { id, at, open, replay, claim: readReplay(replay) };
  };

  test('it replaces no run: another under a known id gets a new one, and the same text is skipped', () => {
    const added = runsToAdd([entry('a', 100)], [entry('a', 200, { at: 9 }), entry('b', 100), entry('c', 200)], 10);
    expect(added.map(({ id, claim }) => [id, claim.result.ticks])).toEqual([[expect.stringMatching(/^a_/), 200]]);
  });

  test('the same inputs under another name or encoding, and an open run that was carried on, are repeats', () => {
    const runs = [
      entry('a', 100),
      entry('named', 100, { by: '호돌' }),
      entry('from-link', 100, { checks: [] }),
      entry('b', 150, { open: true }),
      entry('b_resumed', 200),
      entry('unrelated', 160, { open: true }),
    ];
    expect(finish(findRepeats(runs)).map(({ id }) => id)).toEqual(['b', 'named', 'from-link']);
  });

  test('a backup can neither mark a run as verified nor set its order', () => {
    const run = { ...entry('a', 100), verified: true, order: 9e15 };
    const text = JSON.stringify({ format: 'oraksil-backup', version: 1, settings: {}, progress: {}, runs: [run] });
    expect(Object.keys(finish(readBackup(text)).runs[0]).sort()).toEqual(['at', 'claim', 'id', 'open', 'replay']);
  });
});

describe('backups', () => {
  const run = { id: 'a1', at: 5, open: false, replay: recorded(randomRun(catcher, {}, 100)) };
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
      ['newerFormat', text.replace('"version": 1', '"version": 3')],
      ['newerFormat', text.replace('oraksil1-', 'oraksil3-')],
      ['tooLarge', text.padEnd(101 * 1024 * 1024)],
    ].map(([reason, bad]) => [reason, () => bad]),
  )('names the cause: %s (%#)', (reason, bad) => {
    expect(thrownBy(() => read(bad()))).toMatchObject({ reason });
  });

  const save = { id: 's', at: 3, game: 'house', mode: 'arcade', save: { room: '사랑방' } };
  const project = JSON.parse('{"id":"p","at":4,"revision":"r1","files":{"__proto__":"kept","main.ts":"안녕"}}');
  const full = writeBackup({ ...contents, saves: [save], documents: [project] });

  test('only one that holds a save or a document is format 2, and it reads back whole', () => {
    const versionWith = (more) => read(writeBackup({ ...contents, ...more })).version;
    expect([{ saves: [], documents: [] }, { saves: [save] }, { documents: [project] }].map(versionWith)).toEqual([
      1, 2, 2,
    ]);
    expect(JSON.stringify([read(full).saves, read(full).documents])).toBe(JSON.stringify([[save], [project]]));
  });

  test.each(
    [
      ['cutOff', full.slice(0, full.indexOf('"documents"'))],
      ['malformed', full.replace('"r1"', '1')],
      ['malformed', full.replace('"사랑방"', `"${'방'.repeat(22_000)}"`)],
      ['malformed', full.replace('"안녕"', '['.repeat(20_000) + ']'.repeat(20_000))],
    ].map(([reason, bad]) => [reason, () => bad]),
  )('a bad save or document refuses the whole: %s (%#)', (reason, bad) => {
    expect(thrownBy(() => read(bad()))).toMatchObject({ reason });
  });

  test('documents that would make a file too large to import go into more files', () => {
    const documents = ['a', 'b', 'c', 'd', 'e'].map((id) => ({ ...project, id, text: '가'.repeat(1000) }));
    const files = writeBackupFiles({ ...contents, saves: [save], documents }, 8000);
    expect(files.map((file) => Buffer.byteLength(file) <= 8000)).toEqual([true, true, true]);
    const all = (field) => files.flatMap((file) => read(file)[field]);
    expect([all('documents'), all('saves'), all('runs').length]).toEqual([documents, [save], 1]);
  });

  test('an imported save replaces none, is added once, and is never dated in the future', () => {
    const further = { ...save, at: 99, save: { room: '다락' } };
    const added = savesToAdd([save], [{ ...save, id: 'same' }, further, further], 10);
    expect(added).toEqual([{ ...further, at: 10, id: expect.not.stringMatching(/^s$/) }]);
  });

  test('an imported document replaces none: a different one with a known id is added beside it, once', () => {
    const add = (own, imported) => documentsToAdd(new Map(own.map((entry) => [entry.id, entry])), imported);
    const mine = { id: 'p', at: 1, revision: 'a', name: 'Mine', files: { a: 1, b: 2 } };
    const theirs = { ...mine, name: 'Theirs' };
    expect(add([mine], [{ files: { b: 2, a: 1 }, name: 'Mine', id: 'p', at: 9, revision: 'z' }])).toEqual([]);
    const [copy, ...more] = add([mine], [theirs, theirs]);
    expect([copy, more]).toEqual([{ ...theirs, id: expect.stringMatching(/^p~\w+$/), copyOf: 'p' }, []]);
    expect(add([mine, copy], [theirs])).toEqual([]);
    const [again] = add([mine, { ...copy, name: 'Edited since' }], [theirs]);
    expect([again.name, [mine.id, copy.id].includes(again.id)]).toEqual(['Theirs', false]);
  });

  test('any damage ends in a backup or an error message', () => {
    fc.assert(
      fc.property(anyDamage(full), (damaged) => {
        const error = thrownBy(() => read(damaged));
        expect(error === undefined || error instanceof DataError, String(error)).toBe(true);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});
