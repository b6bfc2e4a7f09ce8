// If one of these fails, a change has broken what users stored or what their programs call.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplay, verifyReplay } from 'oraksil';
import { bots } from 'oraksil/games';
import { expect, test } from 'vitest';
import { apiReport, REPORT_PATH } from '../../scripts/api-report.ts';
import { readBackup } from '../../src/arcade/storage/backup.ts';
import { dailySeed } from '../../src/arcade/storage/daily.ts';
import { finish } from '../../src/core/finish.ts';
import { MODES } from '../support/five.ts';
import { REPLAYS } from '../support/fixtures.ts';

function verifies(text) {
  const replay = readReplay(text);
  return verifyReplay(bots[replay.game].game, replay).verified;
}

test('every revision of every mode has a recorded replay', () => {
  const revisions = MODES.flatMap(({ id, mode, game }) =>
    [game.modes[mode], ...(game.modes[mode].earlier ?? [])].map(({ revision }) => `${id} ${mode} ${revision}`),
  );
  const recorded = REPLAYS.map(([, text]) => readReplay(text)).map(
    ({ game, conditions }) => `${game} ${conditions.mode} ${conditions.revision}`,
  );
  expect(recorded.sort()).toEqual(revisions.sort());
});

test.each(REPLAYS)('%s still verifies', (_, text) => {
  expect(verifies(text)).toBe(true);
});

test('a backup in format 1 still opens whole', () => {
  const text = readFileSync(join(import.meta.dirname, '../fixtures/promises/backup-1.json'), 'utf8');
  const { settings, progress, runs } = JSON.parse(text);
  const backup = finish(readBackup(text));
  expect(backup).toMatchObject({ settings, progress, runs });
  expect(backup.runs.map(({ replay, claim }) => [verifies(replay), claim.by, claim.speed])).toEqual([
    [true, undefined, undefined],
    [true, '호돌', 50],
  ]);
});

test("a day's course never changes", () => {
  expect(dailySeed('racer', new Date('2026-12-25'))).toBe(1704894385);
});

test('the public API is as reported; after adding to it, run npm run docs', () => {
  expect(apiReport()).toBe(readFileSync(REPORT_PATH, 'utf8'));
});
