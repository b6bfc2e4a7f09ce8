import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oraksil, ROOT, useFolder } from '../support/command.ts';

const { path: folder, write } = useFolder();
const CLIMBER = join(ROOT, 'tests/support/climber.ts');
const report = async (...words) => JSON.parse((await oraksil(...words, '--json')).out);

test('run writes a save and starts from one, and verify and inspect say so', async () => {
  const [file, replay] = [join(folder, 'save.json'), join(folder, 'run.oraksil')];
  const first = await report('run', CLIMBER, '--ticks', '1', '--write-save', file);
  const save = JSON.parse(readFileSync(file, 'utf8'));
  expect([save.floor, first.saveBytes]).toEqual([1, Buffer.byteLength(JSON.stringify(save))]);
  const edited = write('저장.json', `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  expect(await report('run', CLIMBER, '--save', edited, '--record', replay)).toMatchObject({
    fromSave: true,
    outcome: 'won',
  });
  expect(await report('verify', replay, '--game', CLIMBER)).toMatchObject({
    verified: true,
    notRankedBecause: 'fromSave',
  });
  expect(await report('inspect', replay)).toMatchObject({ format: 2, save });
  expect(await oraksil('run', CLIMBER, '--save', replay)).toMatchObject({
    code: 2,
    error: expect.stringMatching(/is not a save/),
  });
});

test('check has the bot go on from each save, and fails a save that it cannot finish from', async () => {
  const source = readFileSync(CLIMBER, 'utf8');
  const trap = write('trap.ts', source.replace('hasFallen: false', 'hasFallen: progress.read(setup)?.floor === 3'));
  const { code, out } = await oraksil('check', trap, '--seeds', '1-1');
  expect([code, out]).toEqual([
    1,
    expect.stringMatching(/^passed +1 of 1$.*^fromSaves +3 of 4\nfailedFromSaveAtTick +\d+$/ms),
  ]);
});
