import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tilePixels, unpackMap } from 'oraksil/parts';
import { PNG } from 'pngjs';
import { beforeAll, expect, test } from 'vitest';
import { openMap } from '../../src/cli/maps/open.ts';
import { fromArgb } from '../../src/core/art/pixels.ts';
import { packMap } from '../../src/parts/maps/pack.ts';
import { finished, oraksil, ROOT, useFolder } from '../support/command.ts';
import { LDTK, layerXml, TILES, TMJ, TMX, tmx } from '../support/maps.ts';
import { pngOf } from '../support/sheet.ts';

const { path: folder, write } = useFolder();
const node = (...words) => finished(spawn(process.execPath, words, { cwd: folder }));
const tiled = write('cave.tmx', TMX);
const ldtk = write('house.ldtk', JSON.stringify(LDTK));
const tiles = write('tiles.png', pngOf(TILES));
const picture = join(folder, 'out.png');

const GAME = `
import { castRay, findObject, findObjects, type MapLayer, type TileMap, withShapes } from 'oraksil/parts';
import { map } from './cave.js';
import { levels } from './house.js';

const anyMaps: TileMap[] = [map, levels.Hall];
const anyLayers: MapLayer[] = [map.layers.ground, map.layers.things, levels.Hall.layers.Walls];
const worth: number = findObject(map, 'coin').properties.worth;
const key: 'Red' | 'Blue' = findObject(levels.Cellar, 'Door').properties.needs;
const routes: number[] = findObjects(levels.Hall, 'Ghost').flatMap((ghost) => ghost.properties.route.map(({ x }) => x));
const walls = withShapes(levels.Hall.layers.Walls, { water: 'solid' });
const floors = [map.layers.ground, walls].map((tiles) => castRay({ tiles }, { x: 12, y: -5 }, { x: 12, y: 20 })?.y);
console.log(worth, key, routes, floors);

export function mistakes(): void {
  // @ts-expect-error
  map.layers.grond;
  // @ts-expect-error
  levels.Hal;
  // @ts-expect-error
  findObjects(map, 'coins');
  // @ts-expect-error
  findObject(map, 'start').properties.worth;
  // @ts-expect-error
  findObject(levels.Hall, 'Door').properties.need;
  // @ts-expect-error
  findObject(levels.Hall, 'Door').properties.needs === 'Green';
  // @ts-expect-error
  withShapes(walls, { watr: 'solid' });
  // @ts-expect-error
  map.layers.ground.ids.lave;
}
`;

beforeAll(() => {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/oraksil'), 'junction');
  write('package.json', '{ "type": "module" }');
});

test('an imported map works in Node, and a misspelt layer, level, type, field or value does not compile', async () => {
  for (const file of [tiled, ldtk]) expect(await oraksil('import', file)).toMatchObject({ code: 0, error: '' });
  write('game.ts', GAME);
  const compilerOptions = { module: 'nodenext', target: 'es2023', strict: true, skipLibCheck: true, types: [] };
  write('tsconfig.json', JSON.stringify({ compilerOptions }));
  expect(await node(join(ROOT, 'node_modules/typescript/bin/tsc'))).toEqual({ code: 0, out: '', error: '' });
  expect((await node('game.js')).out).toBe('5 Red [] [ 0, 8 ]\n');
  expect(readFileSync(join(folder, 'cave.ts'), 'utf8')).not.toContain(folder);
});

test('inspect knows a map by its contents, and counts what is in its layers', async () => {
  const { out } = await oraksil('inspect', write('cave.json', JSON.stringify(TMJ)), '--json');
  expect(JSON.parse(out)).toMatchObject({
    kind: 'Tiled map',
    layers: [
      { name: 'ground', filled: 3, withShapes: 3 },
      { name: 'things', objects: 2 },
    ],
    objects: [
      { type: 'start', count: 1 },
      { type: 'coin', count: 1 },
    ],
  });
});

test('the picture has every flip, with tint and opacity, and no hidden layer', async () => {
  write('corner.png', pngOf(fromArgb(2, 2, (x, y) => 0xffff0000 + 1 + x + 2 * y)));
  const layers = [
    layerXml([0x20000001, 0x80000001, 0x40000001, 0xa0000001].join(), 'tintcolor="#8000ff" opacity="0.2"'),
    layerXml('1,1,1,1', 'visible="0"'),
  ];
  const set = '<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="corner.png"/></tileset>';
  await oraksil(
    'inspect',
    write('flips.tmx', tmx(set + layers.join('')).replaceAll('"8"', '"2"')),
    '--picture',
    picture,
  );
  const { data } = PNG.sync.read(readFileSync(picture));
  expect([...data.subarray(0, 4)]).toEqual([128, 0, 1, 51]);
  expect(data.filter((_, index) => index % 4 === 2).join('')).toBe(['1321', '2443', '3431', '1242'].join(''));
});

test('--level chooses the level, and a wrong name lists the right ones', async () => {
  expect(JSON.parse((await oraksil('inspect', ldtk, '--level', 'Cellar', '--json')).out).box.y).toBe(-32);
  expect(await oraksil('inspect', ldtk, '--level', 'Attic')).toMatchObject({
    code: 2,
    error: expect.stringContaining('Hall, Cellar'),
  });
});

test("the picture is never written over one of the map's own files", async () => {
  expect((await oraksil('inspect', tiled, '--picture', tiles)).code).toBe(2);
  expect(readFileSync(tiles)).toEqual(pngOf(TILES));
});

test('a missing file is named with its path, and no module is written', async () => {
  const { code, error } = await oraksil(
    'import',
    write('lost.tmx', tmx('<tileset firstgid="1" source="sets/a.tsx"/>')),
  );
  expect([code, existsSync(join(folder, 'lost.ts'))]).toEqual([2, false]);
  expect(error).toContain(join(folder, 'sets/a.tsx'));
});

test('a picture is unpacked only when it is first drawn, so rules never pay for it', async () => {
  const packed = packMap((await openMap(tiled)).levels);
  const [map] = unpackMap({ ...packed, pictures: ['not a picture'] });
  expect([...map.layers.ground.tiles]).toEqual([0, 2, 1, 3]);
  expect(() => tilePixels(map, 1)).toThrow();
  expect(tilePixels(unpackMap(packed)[0], 2).data[0]).toBe(0xff000002);
});

test('the Tiled project in a folder above the map gives the defaults of its classes', async () => {
  mkdirSync(join(folder, 'game/levels'), { recursive: true });
  const propertyTypes = [{ name: 'cave', members: [{ name: 'dark', type: 'bool', value: true }] }];
  write('game/game.tiled-project', JSON.stringify({ propertyTypes }));
  const { levels } = await openMap(write('game/levels/one.tmx', tmx('', 'class="cave"')));
  expect(levels[0].properties).toEqual({ dark: true });
});

test("a Tiled project's classes of objects are types in maps that have none of them, and maps can be searched as one", async () => {
  mkdirSync(join(folder, 'typed'));
  const members = [
    { name: 'speed', type: 'float', value: 1 },
    { name: 'target', type: 'object', value: 0 },
  ];
  const propertyTypes = [
    { name: 'bat', useAs: ['object'], members },
    { name: 'cave', useAs: ['map'], members },
  ];
  write('typed/game.tiled-project', JSON.stringify({ propertyTypes }));
  for (const type of ['coin', 'key']) {
    await oraksil(
      'import',
      write(`typed/${type}.tmx`, tmx(`<objectgroup name="things"><object id="1" type="${type}"/></objectgroup>`)),
    );
  }
  const game = write(
    'typed/game.ts',
    `import { findObjects } from 'oraksil/parts';
import { map as one } from './coin.ts';
import { map as two } from './key.ts';
for (const map of [one, two]) {
  for (const { properties } of findObjects(map, 'bat')) properties satisfies { speed: number; target: string | null };
  findObjects(map, 'key');
  // @ts-expect-error
  findObjects(map, 'cave');
}`,
  );
  const flags = '--noEmit --strict --skipLibCheck --ignoreConfig --allowImportingTsExtensions --module nodenext'.split(
    ' ',
  );
  expect(await node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, game)).toEqual({
    code: 0,
    out: '',
    error: '',
  });
});
