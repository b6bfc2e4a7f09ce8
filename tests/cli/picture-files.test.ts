import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from 'oraksil';
import * as parts from 'oraksil/parts';
import { expect, test } from 'vitest';
import { importedModule } from '../../src/cli/commands/import.ts';
import { fromArgb } from '../../src/core/art/pixels.ts';
import { useFolder } from '../support/command.ts';
import { layerXml, TILES, tileSetXml, tmx } from '../support/maps.ts';
import { pngOf } from '../support/sheet.ts';

const { path: folder, write } = useFolder();
const random = seededRandom(1, 'noise');
const NOISE = pngOf(fromArgb(128, 128, () => 0xff000000 + random.int(0, 0xffffff)));

mkdirSync(join(folder, 'game/src'), { recursive: true });
write('game/package.json', '{}');
write('game/small.png', pngOf(TILES));
for (const name of ['game/큰 그림.png', 'game/100%.png', 'outside.png']) write(name, NOISE);

/** Imports a map with this tile set, and runs the part of its module that unpacks it. */
async function importedWith(picture) {
  const file = write('game/cave.tmx', tmx(tileSetXml().replace('tiles.png', picture) + layerXml()));
  const { code } = await importedModule(join(folder, 'game/src/cave.ts'), { file });
  const call = /unpackMap\(\{.*?\n\}\)/s.exec(code)[0].replaceAll('import.meta.url', '"https://a.test/b/src/cave.ts"');
  const [map] = new Function('unpackMap', `return ${call}`)(parts.unpackMap);
  return { map, size: code.length };
}

test("a map's large picture stays a file, whose tiles have a size but no pixels before it has loaded", async () => {
  const { map, size } = await importedWith('큰 그림.png');
  expect([map.files, size < 3000]).toEqual([
    [{ kind: 'picture', address: encodeURI('https://a.test/b/큰 그림.png') }],
    true,
  ]);
  const tile = parts.tilePixels(map, 2);
  expect([tile.width, tile.height, tile.files, parts.tileAt(map.layers.ground, { column: 1, row: 0 })]).toEqual([
    8,
    8,
    map.files,
    2,
  ]);
  expect(() => tile.data).toThrow(/has not loaded\. Only a view's draw/);
  map.files[0].content = TILES;
  expect([...new Set(tile.data)]).toEqual([0xff000002]);
});

test.each(['small.png', '100%.png', '../outside.png'])('%s goes into the module', async (picture) => {
  const { map } = await importedWith(picture);
  expect([map.files, parts.tilePixels(map, 1).data.length]).toEqual([undefined, 64]);
});
