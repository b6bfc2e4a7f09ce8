import { join } from 'node:path';
import { readReplay, writeReplay } from 'oraksil';
import { shooter } from 'oraksil/games';
import { expect, test } from 'vitest';
import { oraksil } from '../support/command.ts';
import { botRace } from '../support/racing.ts';
import { FIXTURES } from '../support/released.ts';
import { randomRun, recorded } from '../support/runs.ts';

const verify = async (source) => JSON.parse((await oraksil('verify', source, '--json')).out);

test('verify reports changed tuning, and that such a run is not ranked', async () => {
  const file = join(FIXTURES, 'inputs/tuned.oraksil');
  expect(await verify(file)).toMatchObject({
    verified: true,
    tuning: { lives: 9, nearPoints: 200, pixelsPerPoint: 1 },
    ranked: false,
    notRankedBecause: 'tuned',
  });
  expect((await oraksil('verify', file)).out).toMatch(/^tuning .*lives=9$.*^ranked +false$/ms);
});

test('it reports a slowed speed, with the board and the medal', async () => {
  expect(await verify(botRace(2400, {}, { speed: 50 }).text)).toMatchObject({
    speed: 50,
    ranked: true,
    board: 'racer/classic/2/slowed',
    medal: 'bronze',
  });
});

test('it reports options, and that practice is not ranked', async () => {
  const options = { difficulty: 'easy', start: 'stage2' };
  expect(await verify(recorded(randomRun(shooter, { options }, 60)))).toMatchObject({
    options,
    ranked: false,
    notRankedBecause: 'practice',
  });
});

test('a run that does not verify is not ranked', async () => {
  const replay = readReplay(botRace(60).text);
  const forged = writeReplay({ ...replay, result: { ...replay.result, score: 9999 } });
  expect(await verify(forged)).toMatchObject({ verified: false, ranked: false, notRankedBecause: 'notVerified' });
});
