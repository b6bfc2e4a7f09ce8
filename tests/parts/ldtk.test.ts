import { rect } from 'oraksil';
import { TILE_SHAPES, tilePixels, withShapes } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { field, LDTK, ldtkLevel, readFiles } from '../support/maps.ts';

const read = async (more = {}, files = {}) => (await readFiles({ 'a.ldtk': { ...LDTK, ...more }, ...files })).levels;
const places = (levels) => levels.map(({ name, x, y }) => `${name} ${x},${y}`);

test("a level's layers and entities are in the world's coordinates, from the back to the front", async () => {
  const [, cellar] = await read();
  expect(cellar).toMatchObject({
    ...rect(16, -32, 16, 16),
    depth: -1,
    background: 0x102030,
    layerOrder: ['Walls', 'Plants', 'Things'],
  });
  expect(cellar.layers.Plants).toMatchObject({
    x: 16,
    y: -32,
    parallax: { x: 0.75, y: 1 },
    parallaxOrigin: { x: 24, y: -24 },
  });
  expect(cellar.objects).toMatchObject([{ id: 'Cellar-door', type: 'Door', ...rect(16, -32, 8, 8) }]);
});

test('an IntGrid holds its values, whose names can give their shapes', async () => {
  const { Walls } = (await read())[0].layers;
  expect([[...Walls.tiles], Walls.ids, Walls.placed.length]).toEqual([[0, 0, 1, 2], { One_way: 1, water: 2 }, 1]);
  expect(Walls.shapes[2]).toBeUndefined();
  expect(withShapes(Walls, { water: 'solid' }).shapes).toEqual([undefined, TILE_SHAPES.oneWay, TILE_SHAPES.solid]);
});

test('every tile of a stack is kept, rules see the top one, and an enum tag can give its shape', async () => {
  const { Plants } = (await read())[0].layers;
  expect(Plants.placed).toMatchObject([
    { cell: 1, tile: 2 },
    { cell: 1, tile: 0x80000004, opacity: 0.5 },
  ]);
  expect([Plants.tiles[1], Plants.shapes[4]]).toEqual([0x80000004, TILE_SHAPES.ladder]);
});

test('fields have their types', async () => {
  const fields = [
    field('colour', 'Color', '#ff0080'),
    field('route', 'Array<Point>', [{ cx: 1, cy: 0 }, null]),
    field('to', 'EntityRef', { entityIid: 'x', levelIid: 'y' }),
    field('icon', 'Tile', { tilesetUid: 9, x: 16, y: 0, w: 16, h: 8 }),
  ];
  const [level] = await read({
    levels: [ldtkLevel('A', { worldX: 100, fieldInstances: [field('dark', 'Bool', true)] }, fields)],
  });
  const { icon, ...rest } = level.objects[0].properties;
  expect([level.properties, rest]).toEqual([
    { dark: true },
    { colour: 0xff0080, route: [{ column: 1, row: 0, x: 112, y: 4 }, null], to: 'x' },
  ]);
  expect([tilePixels(level, icon).width, tilePixels(level, icon).data[0]]).toEqual([16, 0xff000003]);
});

test.each([
  ['GridVania', 'Cellar 16,-32'],
  ['LinearHorizontal', 'Cellar 16,0'],
  ['LinearVertical', 'Cellar 0,16'],
])('levels have positions in the layout %s', async (worldLayout, second) => {
  expect(places(await read({ worldLayout }))).toEqual(['Hall 0,0', second]);
});

test("each of several worlds has its own layout, and begins its levels' names", async () => {
  const worlds = ['Free', 'LinearVertical'].map((worldLayout, index) => ({
    identifier: `W${index}`,
    worldLayout,
    levels: LDTK.levels,
  }));
  expect(places(await read({ levels: [], worldLayout: null, worlds }))).toEqual([
    'W0/Hall 0,0',
    'W0/Cellar 16,-32',
    'W1/Hall 0,0',
    'W1/Cellar 0,16',
  ]);
});

test('a level may be in a file of its own, which is named if it is missing', async () => {
  const levels = [ldtkLevel('Hall', { layerInstances: null, externalRelPath: 'a/Hall.ldtkl' })];
  expect((await read({ levels }, { 'a/Hall.ldtkl': ldtkLevel('Hall') }))[0].objects).toHaveLength(1);
  await expect(read({ levels })).rejects.toThrow('a.ldtk needs the level a/Hall.ldtkl');
  await expect(readFiles({ 'Hall.ldtkl': ldtkLevel('Hall') })).rejects.toThrow('Name the .ldtk file');
});

test("a level's background image is its first layer", async () => {
  const __bgPos = { topLeftPx: [1, 0], scale: [2, 2], cropRect: [4, 0, 8, 8] };
  const [{ layers, layerOrder }] = await read({ levels: [ldtkLevel('A', { bgRelPath: 'tiles.png', __bgPos })] });
  expect(layers[layerOrder[0]]).toMatchObject({ kind: 'image', ...rect(1, 0, 16, 16), area: rect(4, 0, 8, 8) });
});

test('the limit on tiles counts all levels', async () => {
  const layerInstances = [{ ...ldtkLevel('A').layerInstances[1], __cWid: 3000, __cHei: 3000 }];
  const levels = ['A', 'B'].map((name) => ldtkLevel(name, { layerInstances }));
  await expect(read({ levels })).rejects.toThrow('more than 16 million tiles');
});
