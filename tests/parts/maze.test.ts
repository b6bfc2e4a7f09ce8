import fc from 'fast-check';
import { seededRandom } from 'oraksil';
import {
  backtrackerMaze,
  cellBeside,
  hasWall,
  mazeExits,
  openDeadEnds,
  openWaysRound,
  pathDistances,
  primMaze,
} from 'oraksil/parts';
import { describe, expect, test } from 'vitest';

const settings = { seed: 2024, numRuns: 150 };
const shapes = fc.record({
  columns: fc.integer({ min: 1, max: 14 }),
  rows: fc.integer({ min: 1, max: 14 }),
  seed: fc.nat(),
});
const cellsOf = (maze) => [...maze.walls.keys()];
const passagesOf = (maze) => cellsOf(maze).flatMap((cell) => mazeExits(maze, cell)).length / 2;
const deadEndsOf = (maze) => cellsOf(maze).filter((cell) => mazeExits(maze, cell).length === 1).length;

/** A ring of six cells, three wide. */
const ring = () => ({ columns: 3, rows: 2, walls: Uint8Array.of(9, 5, 3, 12, 5, 6) });

describe.each([backtrackerMaze, primMaze].map((carve) => ({ name: carve.name, carve })))('$name', ({ carve }) => {
  test('every maze is connected and has no loop', () => {
    fc.assert(
      fc.property(shapes, ({ columns, rows, seed }) => {
        const maze = carve(columns, rows, seededRandom(seed));
        expect(pathDistances(maze, 0).every(Number.isFinite)).toBe(true);
        expect(passagesOf(maze)).toBe(columns * rows - 1);
      }),
      settings,
    );
  });

  test('a wall is the same from both sides, and the outer wall is whole', () => {
    const facing = { up: 'down', right: 'left', down: 'up', left: 'right' };
    fc.assert(
      fc.property(shapes, ({ columns, rows, seed }) => {
        const maze = carve(columns, rows, seededRandom(seed));
        openDeadEnds(maze, 1, seededRandom(seed));
        return cellsOf(maze).every((cell) =>
          Object.entries(facing).every(([side, back]) => {
            const next = cellBeside(maze, cell, side);
            return hasWall(maze, cell, side) === (next === undefined || hasWall(maze, next, back));
          }),
        );
      }),
      settings,
    );
  });

  test('a size that is no grid is explained', () => {
    expect(() => carve(0, 3, seededRandom(1))).toThrow(/cannot be 0 by 3/);
    expect(() => carve(2.5, 3, seededRandom(1))).toThrow(/whole numbers/);
  });
});

test('Prim’s mazes fork more than the backtracker’s', () => {
  expect(deadEndsOf(primMaze(20, 20, seededRandom(1)))).toBeGreaterThan(
    2 * deadEndsOf(backtrackerMaze(20, 20, seededRandom(1))),
  );
});

test('the probability says how many dead ends become loops', () => {
  const deadEndsAfter = (share) => {
    const maze = primMaze(12, 9, seededRandom(3));
    openDeadEnds(maze, share, seededRandom(4));
    return deadEndsOf(maze);
  };
  expect(deadEndsAfter(0)).toBe(deadEndsOf(primMaze(12, 9, seededRandom(3))));
  expect(deadEndsAfter(0.5)).toBeLessThan(deadEndsAfter(0));
  expect(deadEndsAfter(0.5)).toBeGreaterThan(0);
  expect(deadEndsAfter(1)).toBe(0);
});

test('distances follow the passages, and go round cells to avoid', () => {
  expect(pathDistances(ring(), 0)).toEqual([0, 1, 2, 1, 2, 3]);
  expect(pathDistances(ring(), 0, [1])).toEqual([0, Infinity, 4, 1, 2, 3]);
});

test('ways round join every other cell, or else nothing is changed', () => {
  fc.assert(
    fc.property(fc.nat(), fc.uniqueArray(fc.nat(29), { maxLength: 10 }), (seed, avoid) => {
      const maze = backtrackerMaze(6, 5, seededRandom(seed));
      const before = [...maze.walls];
      const others = cellsOf(maze).filter((cell) => !avoid.includes(cell));
      const joinsAll = (grid) => others.every((cell) => pathDistances(grid, others[0], avoid)[cell] < Infinity);
      const isPossible = joinsAll({ ...maze, walls: new Uint8Array(30) });
      expect(openWaysRound(maze, avoid, seededRandom(seed))).toBe(isPossible);
      if (isPossible) expect(joinsAll(maze)).toBe(true);
      else expect([...maze.walls]).toEqual(before);
    }),
    settings,
  );
});

test('where there is a way round already, no wall is opened', () => {
  const maze = ring();
  expect(openWaysRound(maze, [0], seededRandom(1))).toBe(true);
  expect(maze).toEqual(ring());
});
