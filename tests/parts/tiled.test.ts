import { gzipSync, zlibSync } from 'fflate';
import { rect } from 'oraksil';
import { findObject, findObjects, TILE_SHAPES, tileDetails, tilePixels, withShapes } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { fromArgb } from '../../src/core/art/pixels.ts';
import { layerXml, readFiles, TILES, TMJ, TMX, tileSetXml, tmx } from '../support/maps.ts';

const read = async (text, files = {}, more = {}) => (await readFiles({ 'a.tmx': text, ...files }, more)).levels[0];
const plain = (value) => JSON.parse(JSON.stringify(value));
const objectsIn = async (xml, ...rest) =>
  (await read(tmx(`${tileSetXml()}<objectgroup>${xml}</objectgroup>`), ...rest)).objects;
const properties = (xml) => `<properties>${xml}</properties>`;

const IDS = [1, 0, 0xe0000002, 4];
const BYTES = Buffer.from(new Uint32Array(IDS).buffer);
const packed = (compression, bytes) =>
  `<data encoding="base64" compression="${compression}">\n  ${Buffer.from(bytes).toString('base64')}\n</data>`;
const withData = (data, size = 2) => tmx(`<layer name="ground" width="${size}" height="${size}">${data}</layer>`);
/** A Zstandard frame with a window of 2 to the power of 10 + `window` bytes. */
const zstd = (window, ...blocks) => [0x28, 0xb5, 0x2f, 0xfd, 0, window << 3, ...blocks.flat()];

describe('tiles', () => {
  test('XML and JSON give the same map, however the file was saved', async () => {
    const expected = plain(await read(TMJ));
    expect(plain(await read(`\uFEFF${TMX.replaceAll('\n', '\r\n')}`))).toEqual(expected);
    expect(plain(await read(`\uFEFF${JSON.stringify(TMJ, null, '\t')}`))).toEqual(expected);
    expect(expected).toMatchObject({ name: 'a', ...rect(0, 0, 16, 16), layerOrder: ['ground', 'things'] });
  });

  test.each([
    ['elements', `<data><tile gid="1"/><tile/><tile gid="${IDS[2]}"/><tile gid="4"/></data>`],
    ['CSV', `<data encoding="csv">${IDS.join(' ,\n')}</data>`],
    ['base64', packed('', BYTES)],
    ['zlib', packed('zlib', zlibSync(BYTES))],
    ['gzip', packed('gzip', gzipSync(BYTES))],
    ['Zstandard', packed('zstd', zstd(0, [(16 << 3) | 1, 0, 0], [...BYTES]))],
  ])('tiles are read from %s, with their flips', async (_, data) => {
    expect([...(await read(withData(data))).layers.ground.tiles]).toEqual(IDS);
  });

  test("an infinite map's layers share the bounds of all its chunks", async () => {
    const layer = (name, x, y) =>
      `<layer name="${name}"><data encoding="csv"><chunk x="${x}" y="${y}" width="2" height="1">1,2</chunk></data></layer>`;
    const map = await read(
      tmx(`${layer('a', -2, -1)}${layer('b', 0, 0)}<layer name="c"><data encoding="csv"/></layer>`, 'infinite="1"'),
    );
    expect(map).toMatchObject(rect(-16, -8, 32, 16));
    expect(Object.values(map.layers).map(({ x, tiles }) => `${x}: ${tiles.join('')}`)).toEqual([
      '-16: 12000000',
      '-16: 00000012',
      '-16: 00000000',
    ]);
  });

  test('a group passes on its offset, look, parallax and properties, and a repeated name gets a number', async () => {
    const look = 'offsetx="3" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5"';
    const inner = layerXml(undefined, `name="ground" ${look}`);
    const map = await read(
      tmx(
        `${layerXml()}<group name="far" visible="0" ${look}>${properties('<property name="a" value="b"/>')}${inner}</group>`,
        'parallaxoriginx="7"',
      ),
    );
    expect(map.layers['ground 2']).toMatchObject({
      groups: ['far'],
      x: 6,
      opacity: 0.25,
      tint: 0xff4000,
      visible: false,
      parallax: { x: 0.25, y: 1 },
      parallaxOrigin: { x: 7, y: 0 },
      properties: { a: 'b' },
    });
  });

  test('a tile set has margins, spacing and a transparent colour, and its picture is found from its own file', async () => {
    const set = {
      tilewidth: 2,
      tileheight: 2,
      margin: 1,
      spacing: 3,
      image: '..\\art\\t.png',
      transparentcolor: '#000007',
    };
    const map = await read(tmx('<tileset firstgid="5" source="sets/s.tsj"/>'), {
      'sets/s.tsj': set,
      'art/t.png': fromArgb(8, 3, (x) => 0xff000000 + x),
    });
    expect([...tilePixels(map, 6).data]).toEqual([0xff000006, 0, 0xff000006, 0]);
  });

  test('a collection has parts of pictures, gaps in its ids, and animations', async () => {
    const tiles = `<tile id="3" x="16" width="4" height="2"><image source="tiles.png"/></tile>
      <tile id="9"><image source="tiles.png"/><animation><frame tileid="9" duration="50"/><frame tileid="3" duration="50"/></animation></tile>`;
    const map = await read(tmx(`<tileset firstgid="1" tilewidth="32" tileheight="8">${tiles}</tileset>`));
    expect([
      tilePixels(map, 4).data[0],
      tilePixels(map, 5),
      tilePixels(map, 10, 0).width,
      tilePixels(map, 10, 3).width,
    ]).toEqual([0xff000003, undefined, 32, 4]);
  });

  test('an image layer has its offset and its repeats', async () => {
    const { layers } = await read(
      tmx('<imagelayer name="sky" offsety="5" repeatx="1"><image source="tiles.png"/></imagelayer>'),
    );
    expect(layers.sky).toMatchObject({ ...rect(0, 5, 32, 8), repeatX: true, repeatY: false });
    expect(layers.sky.image.pixels()).toBe(TILES);
  });
});

describe('objects', () => {
  test('every shape has a box whose x and y are its top left', async () => {
    const at = (inside, more = 'width="4" height="6"') => `<object x="10" y="20" ${more}>${inside}</object>`;
    const xml = [
      at(''),
      at('<ellipse/>'),
      at('<capsule/>'),
      at('<point/>', ''),
      at('<text>Hi\nyou</text>'),
      at('', 'gid="2"'),
      at('<polygon points="0,0 -2,4 2,4"/>', ''),
      at('<polyline points="0,0 5,0"/>', 'rotation="90"'),
    ];
    expect(await objectsIn(xml.join(''))).toMatchObject([
      { shape: 'rectangle', ...rect(10, 20, 4, 6) },
      { shape: 'ellipse' },
      { shape: 'capsule' },
      { shape: 'point', ...rect(10, 20, 0, 0) },
      { shape: 'text', text: 'Hi\nyou' },
      { shape: 'tile', tile: 2, ...rect(10, 12, 8, 8) },
      { shape: 'polygon', ...rect(8, 20, 4, 4), pivot: { x: 0.5, y: 0 } },
      {
        shape: 'polyline',
        points: [
          { x: 10, y: 20 },
          { x: expect.closeTo(10), y: expect.closeTo(25) },
        ],
      },
    ]);
  });

  test("an object's own fields win over its template's, and those over its tile's", async () => {
    const own = (...names) =>
      properties(names.map(([name, value]) => `<property name="${name}" value="${value}"/>`).join(''));
    const files = {
      'b.tx': `<template><tileset firstgid="1" source="b.tsx"/><object name="bat" gid="2147483650" width="8" height="8">${own('bt', 'ct')}</object></template>`,
      'b.tsx': tileSetXml(`<tile id="1" type="enemy">${own('as', 'bs')}</tile>`, 'objectalignment="center"'),
    };
    expect(
      await objectsIn(`<object id="7" template="b.tx" x="20" y="20" width="16">${own('co')}</object>`, files),
    ).toMatchObject([
      {
        id: '7',
        name: 'bat',
        type: 'enemy',
        tile: 0x80000006,
        ...rect(12, 16, 16, 8),
        properties: { a: 's', b: 't', c: 'o' },
      },
    ]);
  });

  test('properties have their types', async () => {
    const xml = `<property name="text">a\nb</property><property name="digits" value="007"/>
      <property name="float" type="float" value="-1.5"/><property name="bool" type="bool" value="false"/>
      <property name="red" type="color" value="#ffff0000"/><property name="mist" type="color" value="#80ffffff"/>
      <property name="unset" type="color" value=""/><property name="to" type="object" value="12"/>
      <property name="list" type="list"><item type="int" value="1"/><item value="b"/></property>
      <property name="stats" type="class">${properties('<property name="hp" type="int" value="3"/>')}</property>`;
    const [object] = await objectsIn(`<object>${properties(xml)}</object>`);
    expect(object.properties).toEqual({
      text: 'a\nb',
      digits: '007',
      float: -1.5,
      bool: false,
      red: 0xff0000,
      mist: 0x80ffffff,
      unset: null,
      to: '12',
      list: [1, 'b'],
      stats: { hp: 3 },
    });
  });

  test("a class's members have the defaults and the types that the Tiled project gives", async () => {
    const propertyTypes = [
      {
        name: 'Stats',
        members: [
          { name: 'hp', type: 'int', value: 1 },
          { name: 'glow', type: 'color', value: '#ff0000ff' },
        ],
      },
      {
        name: 'bat',
        members: [
          { name: 'speed', type: 'float', value: 2 },
          { name: 'stats', type: 'class', propertyType: 'Stats', value: { hp: 4 } },
        ],
      },
    ];
    const xml = `<object type="bat"/><object type="bat">${properties(`<property name="stats" type="class" propertytype="Stats">${properties('<property name="glow" type="color" value="#ff000001"/>')}</property>`)}</object>`;
    const objects = await objectsIn(xml, { p: { propertyTypes } }, { tiledProject: 'p' });
    expect(objects.map((object) => object.properties)).toEqual([
      { speed: 2, stats: { hp: 4, glow: 255 } },
      { speed: 2, stats: { hp: 4, glow: 1 } },
    ]);
  });

  test('objects are found by their type, and a missing one is named', async () => {
    const map = await read(TMX);
    expect([findObject(map, 'start').x, findObjects(map.layers.things, 'coin').length]).toEqual([4, 1]);
    expect(() => findObject(map, 'exit')).toThrow('"a" has no object of the type "exit"');
  });
});

describe('what is solid', () => {
  const shape = (kind, left, right, topLeft, topRight, bottom) => ({ kind, left, right, topLeft, topRight, bottom });
  const drawn = (xml, type = '') => `<tile id="0" type="${type}"><objectgroup>${xml}</objectgroup></tile>`;
  const polygon = (points) => drawn(`<object><polygon points="${points}"/></object>`);

  test.each([
    ['a class', '<tile id="0" class="Slope_up"/>', TILE_SHAPES.slopeUp, 0],
    [
      'a property',
      `<tile id="0">${properties('<property name="shape" value="ladder"/>')}</tile>`,
      TILE_SHAPES.ladder,
      0,
    ],
    [
      'a misspelt property',
      `<tile id="0">${properties('<property name="shape" value="lader"/>')}</tile>`,
      undefined,
      1,
    ],
    [
      'a rectangle',
      drawn('<object x="2" y="4" width="4" height="2"/>', 'oneWay'),
      [shape('oneWay', 0.25, 0.75, 0.5, 0.5, 0.75)],
      0,
    ],
    ['a triangle', polygon('0,8 8,0 8,8'), TILE_SHAPES.slopeUp, 0],
    ['a trapezoid', polygon('0,0 8,4 8,8 0,8'), TILE_SHAPES.gentleDownHigh, 0],
    ['a line', drawn('<object type="oneWay"><polyline points="0,0 8,0"/></object>'), TILE_SHAPES.oneWay, 0],
    ['a sloping ceiling', polygon('0,0 8,0 8,8'), TILE_SHAPES.solid, 1],
    ['a spike', polygon('0,8 4,0 8,8'), TILE_SHAPES.solid, 1],
    ['a box past its cell', drawn('<object x="-4" width="16" height="8"/>'), TILE_SHAPES.solid, 1],
  ])('%s gives a tile its shapes, with a note if they are not what was asked for', async (_, tile, shapes, notes) => {
    const project = await readFiles({ 'a.tmx': tmx(tileSetXml(tile) + layerXml()) });
    expect([project.levels[0].layers.ground.shapes[1], project.notes.length]).toEqual([shapes, notes]);
  });

  test("a layer's shape goes to the tiles that have none, and withShapes changes a copy", async () => {
    const { ground } = (await read(TMX)).layers;
    const { solid, oneWay, empty, ladder } = TILE_SHAPES;
    expect(withShapes(ground, { lava: 'empty', 4: 'ladder' }).shapes).toEqual([
      undefined,
      solid,
      empty,
      oneWay,
      ladder,
    ]);
    expect([ground.shapes, tileDetails(ground, ground.ids.lava).type]).toEqual([
      [undefined, solid, solid, oneWay, solid],
      'lava',
    ]);
    expect(() => withShapes(ground, { lave: 'solid' })).toThrow('Choose one of: lava, oneWay');
  });
});

const RUN_OF_ZEROS = [2, 0, 0x10, 0];
const far = (x) => `<chunk x="${x}" y="${x}" width="1" height="1">1</chunk>`;

test.each(
  [
    ['a.tmx has the orientation "staggered"', TMX.replace('orthogonal', 'staggered')],
    ['a.tmx needs the tile set ../s.tsx. It is not there.', tmx('<tileset firstgid="1" source="../s.tsx"/>')],
    ['a.tmx needs the template t/b.tx', tmx('<objectgroup><object template="./t/b.tx"/></objectgroup>')],
    ['a.tmx needs the picture gone.png', TMX.replace('tiles.png', 'gone.png')],
    ['a.tmx is a tile set', tileSetXml()],
    ['a.tmx is empty', ' \n'],
    ['a.tmx: tilewidth is wrong', TMX.replace('tilewidth="8"', 'tilewidth="0"')],
    ['a.tmx: The JSON is broken or cut off', JSON.stringify(TMJ).slice(0, 99)],
    ['layer "ground": It has fewer tiles than the 4', tmx(layerXml('1,2,3'))],
    ['layer "ground": Tile 2 is "x"', tmx(layerXml('1,x,3,4'))],
    ['damaged zlib data', withData(packed('zlib', BYTES))],
    ['more tiles than the 4', withData(packed('gzip', gzipSync(new Uint8Array(1e6))))],
    ['more tiles than the 4', withData(packed('zstd', zstd(7, ...Array(50000).fill(RUN_OF_ZEROS))))],
    ['damaged zstd data', withData(packed('zstd', zstd(17, [(16 << 3) | 1, 0, 0], [...BYTES])))],
    [
      'more than 16 million tiles',
      tmx('<layer width="3000" height="3000"><data encoding="csv">1</data></layer>'.repeat(2)),
    ],
    [
      'more than 16 million tiles',
      tmx(`<layer><data encoding="csv">${far(0)}${far(1e9)}</data></layer>`, 'infinite="1"'),
    ],
    ['the limit is 2 million', tmx(tileSetXml('', 'firstgid="200000000"'))],
    ['the limit is 50 MB', TMX + ' '.repeat(50 * 1024 * 1024)],
  ].map(([message, text]) => ({ message, text: () => text })),
)('a bad map is refused: $message', async ({ message, text }) => {
  await expect(read(text())).rejects.toThrow(message);
});
