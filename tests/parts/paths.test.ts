import fc from 'fast-check';
import { centreOf, rect } from 'oraksil';
import { findPath, flowCost, flowDirection, flowField, setTile, slideBox, withChanges } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { SEEDED } from '../support/runs.ts';
import { anyRoom, level } from './worlds.ts';

const at = (column, row) => ({ x: 16 * column + 8, y: 16 * row + 8 });
const cellsOf = (path) => path?.map(({ x, y }) => `${(x - 8) / 16},${(y - 8) / 16}`).join(' ');

test('of equal paths it takes the same one every time, and it cuts no corner', () => {
  const grid = level('... ... ...');
  expect(cellsOf(findPath(grid, at(0, 0), at(2, 2)))).toBe('1,0 2,0 2,1 2,2');
  expect(cellsOf(findPath(level('.#. ... ...'), at(0, 0), at(2, 2), { diagonal: true }))).toBe('0,1 1,1 2,2');
});

test('there is no path to a wall, from outside, past the most cost or through a shut door, and one once it opens', () => {
  const grid = withChanges(level('.#.'), {});
  const ends = [at(0, 0), at(2, 0)];
  expect([findPath(grid, ...ends), findPath(grid, at(0, 0), at(1, 0)), findPath(grid, at(-1, 0), at(0, 0))]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  setTile(grid, { column: 1, row: 0 }, 0);
  expect([2, 1].map((mostCost) => cellsOf(findPath(grid, ...ends, { mostCost })))).toEqual(['1,0 2,0', undefined]);
  expect(findPath(grid, at(0, 0), { x: 1, y: 1 })).toEqual([]);
});

test('a cost below 1 is refused by its cell', () => {
  expect(() => findPath(level('..'), at(0, 0), at(1, 0), { cost: () => 0 })).toThrow(
    'The cost of column 1, row 0 is 0',
  );
});

/** Improves every cell's cost from its neighbours until nothing changes. */
function plainCosts(rows, goal, diagonal, costOf) {
  const costs = rows.map((row) => [...row].map(() => Infinity));
  const entry = (column, row) => costOf(rows[row]?.[column] ?? '#');
  if (entry(...goal) < Infinity) costs[goal[1]][goal[0]] = 0;
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    for (const [row, line] of costs.entries()) {
      for (const column of line.keys()) {
        for (const [dx, dy] of [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]))) {
          if (dx * dy !== 0 && (!diagonal || entry(column + dx, row) + entry(column, row + dy) === Infinity)) continue;
          const cost = (costs[row + dy]?.[column + dx] ?? Infinity) + entry(column + dx, row + dy) * Math.hypot(dx, dy);
          if (cost < line[column] - 1e-9) [line[column], isChanged] = [cost, true];
        }
      }
    }
  }
  return costs;
}

test('A* and the flow field find paths as cheap as a plain search does', () => {
  const anyCell = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 10 }));
  const costOf = (character) => ({ '#': Infinity, H: 3.5 })[character] ?? 1;
  let found = 0;
  fc.assert(
    fc.property(anyRoom('.....##H'), anyCell, anyCell, fc.boolean(), (text, start, goal, diagonal) => {
      const [grid, rows] = [level(text), text.split('\n')];
      const options = { diagonal, cost: (_, { column, row }) => costOf(rows[row][column]) };
      const expected = plainCosts(rows, goal, diagonal, costOf)[start[1]][start[0]];
      const path = findPath(grid, at(...start), at(...goal), options);
      const walked = path?.reduce((sum, point, index) => {
        const last = path[index - 1] ?? at(...start);
        return (
          sum +
          (costOf(rows[(point.y - 8) / 16][(point.x - 8) / 16]) * Math.hypot(point.x - last.x, point.y - last.y)) / 16
        );
      }, 0);
      const fieldCost = flowCost(flowField(grid, at(...goal), options), at(...start));
      expect([walked ?? Infinity, fieldCost]).toEqual([expect.closeTo(expected, 6), expect.closeTo(expected, 1)]);
      if (path) found++;
    }),
    { ...SEEDED, numRuns: 300 },
  );
  expect(found).toBeGreaterThan(100);
});

test.each([false, true])('a box that follows a flow field gets through a maze (diagonal: %s)', (diagonal) => {
  const tiles = level('.#..... .#.###. .#.#... .#.#.## ...#...');
  const goal = { x: 100, y: 70 };
  const field = flowField(tiles, goal, { diagonal });
  const box = rect(2, 2, 12, 12);
  for (let tick = 0; tick < 500; tick++) slideBox(box, flowDirection(field, centreOf(box)), { tiles });
  expect(centreOf(box)).toEqual({ x: expect.closeTo(goal.x, -0.5), y: expect.closeTo(goal.y, -0.5) });
  expect(flowDirection(field, { x: -50, y: 0 })).toEqual({ x: 0, y: 0 });
});
