import { EventEmitter } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { importedModule } from '../../src/cli/commands/import.ts';
import { writeOut } from '../../src/cli/files.ts';
import { reimportOnSave } from '../../src/cli/vite.ts';
import { useFolder } from '../support/command.ts';
import { LDTK, layerXml, ldtkLevel, TILES, tileSetXml, tmx } from '../support/maps.ts';
import { FLAG, HASH, IMAGE, pngOf } from '../support/sheet.ts';

vi.mock('../../src/cli/files.ts', { spy: true });
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const { path: folder, write } = useFolder();
write('tiles.png', pngOf(TILES));

/** Imports a file, and runs the plugin on a stand-in for the dev server, whose page has asked for that module. */
async function watching(file) {
  const module = `${file}.ts`;
  const fresh = async () => (await importedModule(module, { file })).code;
  await writeOut(module, await fresh());
  const errors = [];
  const watcher = Object.assign(new EventEmitter(), { add: () => {} });
  const plugin = reimportOnSave();
  plugin.configureServer({ watcher, ws: { send() {} }, config: { logger: { error: (text) => errors.push(text) } } });
  plugin.transform(readFileSync(module, 'utf8'), module);
  /** Lets the plugin finish. Gives how often it wrote the module, and the errors that it showed. */
  const settle = async () => {
    writeOut.mockClear();
    vi.runAllTimers();
    await plugin.closeBundle();
    return { writes: writeOut.mock.calls.length, errors: errors.splice(0) };
  };
  expect(await settle()).toEqual({ writes: 0, errors: [] });
  return {
    settle,
    /** Writes a file, and lets 40 ms pass, as between the files of one save. */
    async save(name, content, event = 'change') {
      watcher.emit(event, write(name, content));
      await vi.advanceTimersByTimeAsync(40);
    },
    async expectOneImport() {
      expect(await settle()).toEqual({ writes: 1, errors: [] });
      expect(readFileSync(module, 'utf8')).toBe(await fresh());
    },
  };
}

test("a Tiled map is imported again when its tile set's picture is saved", async () => {
  write('cave.png', pngOf(TILES));
  const map = await watching(write('cave.tmx', tmx(tileSetXml().replace('tiles.png', 'cave.png') + layerXml())));
  await map.save('cave.png', pngOf({ ...TILES, data: TILES.data.toReversed() }));
  await map.expectOneImport();
});

test("an LDtk project and its separate levels are imported once for each save, even if a level's file comes late", async () => {
  mkdirSync(join(folder, 'world'));
  const level = (name, more) => JSON.stringify(ldtkLevel(name, more));
  const project = (...names) => {
    const levels = names.map((name) =>
      ldtkLevel(name, { layerInstances: null, externalRelPath: `world/${name}.ldtkl` }),
    );
    return JSON.stringify({ ...LDTK, externalLevels: true, levels });
  };
  write('world/Hall.ldtkl', level('Hall'));
  const world = await watching(write('world.ldtk', project('Hall')));

  await world.save('world/Hall.ldtkl', level('Hall').replace('[0,0,1,2]', '[1,1,1,2]'));
  await world.expectOneImport();

  await world.save('world.ldtk', project('Hall', 'Cellar'));
  await world.save('world/Hall.ldtkl', level('Hall'));
  await world.save('world/Cellar.ldtkl', level('Cellar'), 'add');
  await world.expectOneImport();

  await world.save('world.ldtk', project('Hall', 'Cellar', 'Attic'));
  expect(await world.settle()).toEqual({ writes: 0, errors: [expect.stringMatching(/not imported.*Attic\.ldtkl/)] });
  await world.save('world/Attic.ldtkl', level('Attic'), 'add');
  await world.expectOneImport();
});

test("Aseprite's sheet and its picture are imported together, though the first does not fit the old second", async () => {
  write('hero.png', pngOf(IMAGE));
  const sheet = await watching(write('hero.json', HASH));
  await sheet.save('hero.json', HASH.replace('"x": 2', '"x": 4'));
  await sheet.save('hero.png', pngOf(FLAG));
  await sheet.expectOneImport();

  await sheet.save('hero.png', pngOf(FLAG));
  expect(await sheet.settle()).toEqual({ writes: 0, errors: [] });
});
