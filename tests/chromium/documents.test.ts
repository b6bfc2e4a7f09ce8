import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { useArcade } from '../support/arcade.ts';
import { backupOf, importBackup } from '../support/stored.ts';

const arcade = useArcade();
const NOTES = { id: 'notes', at: 1, revision: 'a', text: '안녕' };

/** Gives a page the store's module, as the global `name`. */
async function addModule(page, name) {
  const entry = join(import.meta.dirname, `../../src/arcade/storage/${name}.ts`);
  const lib = { entry, name, formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  await page.evaluate(`${output[0].code}; window.${name} = ${name}; 0`);
}

test('documents are imported beside their namesakes, exported, and written only over the expected revision', async () => {
  const context = await arcade.profile(
    {},
    `window.opened = []; { const real = IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = function (names, ...rest) { opened.push(names); return real.call(this, names, ...rest); }; }`,
  );
  const { tab, message } = await importBackup(
    arcade,
    backupOf([], { documents: [NOTES, { ...NOTES, text: 'other' }] }),
    context,
  );
  expect(message).toMatch(/Projects and lessons: 2/);
  await tab.page.reload();
  await tab.heading('Settings').waitFor();
  const opened = await tab.page.evaluate(() => opened.flat());
  expect([opened.includes('saves'), opened.includes('documents')]).toEqual([true, false]);
  expect(JSON.parse(await tab.download(() => tab.button('Export').click()))).toMatchObject({
    version: 2,
    documents: [NOTES, { copyOf: 'notes', text: 'other' }],
  });

  for (const name of ['schema', 'documents']) await addModule(tab.page, name);
  const results = await tab.page.evaluate(async (notes) => {
    const [one, two] = [1, 2].map(
      () => new documents.Documents(schema.arcadeDatabase('oraksil', console.error, () => 0)),
    );
    await Promise.all([one.get('notes'), two.get('notes')]);
    const edit = (revision) => ({ ...notes, at: 5, revision });
    return [
      await Promise.all([one.put(edit('b'), 'a'), two.put(edit('c'), 'a')]),
      await one.put({ ...notes, id: 'new', at: 9 }, undefined),
      await two.list(({ at }) => at),
      [await one.delete('notes'), await two.get('notes'), await two.put(edit('d'), 'b')],
    ];
  }, NOTES);
  expect(results).toEqual([
    [{ outcome: 'saved' }, { outcome: 'conflict', stored: { ...NOTES, at: 5, revision: 'b' } }],
    { outcome: 'saved' },
    [9, 5, 1],
    [true, undefined, { outcome: 'conflict', stored: undefined }],
  ]);
});
