import { rect } from 'oraksil';
import { setTile, withChanges } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { fromArgb } from '../../src/core/art/pixels.ts';
import { parallaxShift, visitVisibleTiles } from '../../src/parts/maps/visible-tiles.ts';
import { FLIP_DIAGONAL, FLIP_X } from '../../src/parts/tiles/grid.ts';

/** Four tiles in a row. Every pixel of a tile is its id. */
function tileSet(tileWidth = 8, tileHeight = 8, more = {}) {
  const picture = fromArgb(4 * tileWidth, tileHeight, (x) => 1 + Math.floor(x / tileWidth));
  const image = { path: 'tiles.png', width: picture.width, height: picture.height, pixels: () => picture };
  const layout = { columns: 4, tileWidth, tileHeight, margin: 0, spacing: 0, offset: { x: 0, y: 0 } };
  return { firstId: 1, image, ...layout, sizing: 'own', tiles: {}, ...more };
}

const LOOK = { tint: 0xff8000, opacity: 0.5, tileSets: [tileSet()] };
const GRID = { ...LOOK, kind: 'tiles', x: 0, y: 0, tileWidth: 8, tileHeight: 8, renderOrder: 'right-down' };
const layer = (tiles, more = {}) => ({ ...GRID, columns: 2, rows: tiles.length / 2, tiles, ...more });
const ALL = rect(-100, -100, 200, 200);

function visited(shown, area = ALL, tick = 0) {
  const tiles = [];
  visitVisibleTiles(shown, area, tick, (tile) => tiles.push({ ...tile, id: tile.pixels.data[0] }));
  return tiles;
}
const places = (...words) => visited(...words).map(({ id, x, y }) => `${id} at ${x},${y}`);

test("a tile comes with its box, its flips and its layer's look", () => {
  expect(visited(layer([0, 2 + FLIP_X], { x: 3, y: 4 }))).toMatchObject([
    { id: 2, ...rect(11, 4, 8, 8), flipX: true, flipY: false, flipDiagonal: false, tint: 0xff8000, opacity: 0.5 },
  ]);
});

test('only the cells in the area are read, however large the layer is', () => {
  let reads = 0;
  const tiles = new Proxy([], { get: () => ++reads && 1 });
  expect(visited({ ...GRID, columns: 4000, rows: 4000, tiles }, rect(804, 800, 16, 16))).toHaveLength(6);
  expect(reads).toBe(6);
});

test('a large tile stands on the bottom left of its cell, and is seen from outside that cell', () => {
  const tall = layer([1, 2 + FLIP_DIAGONAL], { tileSets: [tileSet(8, 24, { offset: { x: 1, y: 2 } })] });
  expect(visited(tall)).toMatchObject([rect(1, -14, 8, 24), rect(9, 2, 24, 8)]);
  expect([places(tall, rect(0, -15, 2, 2)), places(tall, rect(32, 9, 2, 2))]).toEqual([['1 at 1,-14'], ['2 at 9,2']]);
});

test.each([
  ['stretch', rect(0, 0, 8, 8)],
  ['fit', rect(2, 0, 4, 8)],
])('a tile set can %s its tiles to the grid', (sizing, box) => {
  expect(visited(layer([1, 0], { tileSets: [tileSet(16, 32, { sizing })] }))).toMatchObject([box]);
});

test.each([
  ['right-down', [1, 2, 3, 4]],
  ['right-up', [3, 4, 1, 2]],
  ['left-down', [2, 1, 4, 3]],
  ['left-up', [4, 3, 2, 1]],
])('cells are visited in the order %s', (renderOrder, ids) => {
  expect(visited(layer([1, 2, 3, 4], { renderOrder })).map(({ id }) => id)).toEqual(ids);
});

test('an animated tile shows the frame of the tick, and each frame is always the same picture', () => {
  const frames = [1, 2].map((tile) => ({ tile, duration: tile * 100 }));
  const water = layer([1, 0], { tileSets: [tileSet(8, 8, { tiles: { 0: { frames } } })] });
  const seen = [0, 5, 6, 17, 18].map((tick) => visited(water, ALL, tick)[0]);
  expect(seen.map(({ id }) => id)).toEqual([2, 2, 3, 3, 2]);
  expect(seen[4].pixels).toBe(seen[0].pixels);
});

const placed = [
  { cell: 1, tile: 3, x: -20, y: 0, opacity: 0.5 },
  { cell: 0, tile: 1, x: 0, y: 0, opacity: 1 },
  { cell: 0, tile: 2, x: 0, y: 0, opacity: 1 },
];
const STACKS = { placed, opacity: 1 };

test('stacked and shifted tiles keep their order and their own opacity', () => {
  expect(places(layer([2, 3], STACKS))).toEqual(['3 at -12,0', '1 at 0,0', '2 at 0,0']);
  expect(visited(layer([2, 3], STACKS), rect(-12, 0, 1, 1))).toMatchObject([{ id: 3, opacity: 0.5 }]);
});

test('a see-through layer of stacks fades as a whole, so what overlaps is merged first', () => {
  const picture = fromArgb(32, 8, (x) => 0xff000001 + Math.floor(x / 8));
  const tileSets = [tileSet(8, 8, { image: { width: 32, height: 8, pixels: () => picture } })];
  const shadows = layer([1, 2], { tileSets, placed: [placed[1], { ...placed[2], cell: 1, x: -2 }] });
  const [corner] = visited(shadows, rect(0, 0, 1, 1));
  expect([corner.opacity, ...corner.pixels.data.slice(5, 7)]).toEqual([0.5, 0xff000001, 0xff000002]);
  expect(visited(shadows)).toMatchObject([rect(0, 0, 8, 8), rect(8, 0, 8, 8)]);
  expect(visited(shadows)[0].pixels).toBe(corner.pixels);
});

test.each([
  ['a plain layer', {}, 4, ['4 at 8,0']],
  ['a layer of stacks', STACKS, 4, ['4 at 8,0']],
  ['an IntGrid', { ...STACKS, isIntGrid: true }, 2, ['1 at 8,0', '2 at 8,0']],
])('%s shows what the rules have changed', (_, more, tile, expected) => {
  const changed = withChanges(layer([2, 3], more), {});
  setTile(changed, { column: 0, row: 0 }, 0);
  setTile(changed, { column: 1, row: 0 }, tile);
  expect(places(changed)).toEqual(expected);
});

test('an image repeats across the area, along the axes that it is told to', () => {
  const sky = { ...LOOK, kind: 'image', image: tileSet().image, area: rect(0, 0, 32, 8), ...rect(5, 0, 32, 8) };
  expect(places({ ...sky, repeatX: true }, rect(0, -20, 40, 40))).toEqual(['1 at -27,0', '1 at 5,0', '1 at 37,0']);
  expect(places(sky, rect(37, 0, 40, 40))).toEqual([]);
});

test('tile objects are stretched, turned around their pivots, and drawn from the top down', () => {
  const object = { visible: true, pivot: { x: 0, y: 1 }, rotation: 0 };
  const objects = [
    { ...object, tile: 1, ...rect(0, 10, 16, 16), rotation: 90 },
    { ...object, tile: 2, ...rect(0, 0, 4, 4) },
    { ...object, tile: 3, ...rect(0, 0, 4, 4), visible: false },
  ];
  expect(visited({ ...LOOK, kind: 'objects', drawOrder: 'topDown', objects })).toMatchObject([
    { id: 2, width: 4 },
    { id: 1, x: expect.closeTo(0), y: expect.closeTo(26), rotation: 90 },
  ]);
});

test('parallax moves a layer with the view, by the share that it does not scroll', () => {
  const far = { parallax: { x: 0.25, y: 1 }, parallaxOrigin: { x: 20, y: 0 } };
  expect(parallaxShift(far, rect(100, 100, 40, 40))).toEqual({ x: 75, y: 0 });
});
