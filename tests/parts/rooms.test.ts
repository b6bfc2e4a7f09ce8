import { rect } from 'oraksil';
import { cellsIn, findPath, joinGrids, overlappingPairs, pushApart, setTile, tileAt, withChanges } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { isBoxInSolid, level } from './worlds.ts';

test('the cells in a box are those of the grid that it overlaps, and not those that it touches', () => {
  const grid = { ...level('... ... ...'), x: -16 };
  const cells = (box) => cellsIn(grid, box).map(({ column, row }) => `${column}${row}`);
  expect([rect(0, 0, 16, 32), rect(15, 15, 2, 2), rect(-99, 40, 100, 1e9), rect(32, 0, 9, 9)].map(cells)).toEqual([
    ['10', '11'],
    ['10', '20', '11', '21'],
    ['02', '12'],
    [],
  ]);
});

test('a path through joined grids uses a door once it is open, and never the space between them', () => {
  const west = withChanges({ ...level('..# ###'), x: -48 }, {});
  const east = { ...level('.. #. #.'), y: 0 };
  const wall = tileAt(east, { column: 0, row: 1 });
  const steps = () => findPath(joinGrids([east, west], wall), { x: -40, y: 8 }, { x: 24, y: 40 })?.length;
  expect(steps()).toBeUndefined();
  setTile(west, { column: 2, row: 0 }, 0);
  expect([steps(), tileAt(joinGrids([east, west], wall), { column: 0, row: 2 })]).toEqual([6, wall]);
  expect(() => joinGrids([east, { ...west, x: -50 }])).toThrow(/do not line up/);
  expect(() => joinGrids([east, { ...west, x: 16e4, y: 16e4 }])).toThrow(/16 million/);
});

test('a path goes round an obstacle, and there is none if obstacles close the way', () => {
  const steps = (obstacles) => findPath(level('... ...'), { x: 8, y: 8 }, { x: 40, y: 8 }, { obstacles })?.length;
  expect([[], [rect(20, 4, 8, 12)], [rect(20, 4, 8, 13)]].map(steps)).toEqual([2, 4, undefined]);
});

test.each(['####### #.....# #######', '### #.# #.# #.# #.# #.# ###'])(
  'boxes in one spot are pushed apart, and into no wall: %s',
  (text) => {
    const tiles = level(text);
    const boxes = [1, 2, 3].map(() => rect(18, 18, 12, 12));
    const alone = rect(200, 200, 12, 12);
    for (let tick = 0; tick < 200; tick++) pushApart([...boxes, alone], { tiles }, 0.5);
    expect([overlappingPairs(boxes), boxes.some((box) => isBoxInSolid(tiles, box)), alone.x]).toEqual([[], false, 200]);
  },
);
