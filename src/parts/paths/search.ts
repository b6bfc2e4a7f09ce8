import { GameError, type Rect } from 'oraksil';
import TinyQueue from 'tinyqueue';
import { type Cell, cellsIn, isInGrid, type TileGrid, tileAt } from '../tiles/grid.ts';
import { hasShape } from '../tiles/shapes.ts';

export interface PathOptions {
  /** Allows diagonal steps, but never across the corner of a blocked cell. Default: false. */
  readonly diagonal?: boolean;
  /** What a step into a cell costs: 1 or more, or `Infinity` if it is blocked. Default: 1 unless its tile is solid. */
  cost?(tile: number, cell: Cell): number;
  /** Boxes in the way, such as people or chests. Every cell that one overlaps is blocked. */
  readonly obstacles?: readonly Rect[];
  /** Gives up on paths that cost more than this, which keeps a search on a large map short. */
  readonly mostCost?: number;
}

/** Right, down, left and up, and then the diagonals. Of equally good steps, the first in this list is taken. */
export const STEPS: readonly (readonly [columns: number, rows: number])[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
/** A little over the square root of 2, and exact in binary, so that equal paths have exactly equal costs. */
const DIAGONAL = 1.4140625 + 1 / 4096;

/** The cheapest ways to a goal. */
export interface Search {
  /** By cell: the cost from there, or `Infinity` where no way was found. */
  readonly costs: Float64Array;
  /** By cell: 1 more than the index in `STEPS` of the first step, or 0 for none. */
  readonly steps: Uint8Array;
}

interface Open {
  readonly index: number;
  readonly cost: number;
  /** The cost so far, and the least that the rest could cost. */
  readonly estimate: number;
}

function costFunction(grid: TileGrid, { cost, obstacles = [] }: PathOptions): (column: number, row: number) => number {
  const blocked = new Set(
    obstacles.flatMap((box) => cellsIn(grid, box)).map(({ column, row }) => row * grid.columns + column),
  );
  return (column, row) => {
    if (!isInGrid(grid, column, row)) return Infinity;
    if (blocked.size > 0 && blocked.has(row * grid.columns + column)) return Infinity;
    if (!cost) return hasShape(grid, column, row, 'solid') ? Infinity : 1;
    const given = cost(tileAt(grid, { column, row }), { column, row });
    if (given >= 1) return given;
    throw new GameError(`The cost of column ${column}, row ${row} is ${given}. Make it 1 or more, or Infinity.`);
  };
}

/**
 * Searches outwards from the goal: A* if it is given a `start` to head for, and otherwise Dijkstra's algorithm.
 * No two entries of the queue compare as equal, so the result is the same in every engine.
 */
export function searchFrom(grid: TileGrid, goal: Cell, options: PathOptions, start?: Cell): Search {
  const { columns, rows } = grid;
  const { diagonal = false, mostCost = Infinity } = options;
  const costOf = costFunction(grid, options);
  const costs = new Float64Array(columns * rows).fill(Infinity);
  const steps = new Uint8Array(columns * rows);
  const open = new TinyQueue<Open>([], (a, b) => a.estimate - b.estimate || b.cost - a.cost || a.index - b.index);
  const reach = (column: number, row: number, cost: number, step: number): void => {
    const index = row * columns + column;
    const across = start ? Math.abs(column - start.column) : 0;
    const down = start ? Math.abs(row - start.row) : 0;
    const estimate = cost + across + down - (diagonal ? (2 - DIAGONAL) * Math.min(across, down) : 0);
    const known = costs[index] as number;
    if (cost === known) steps[index] = Math.min(steps[index] as number, step);
    if (cost >= known || estimate > mostCost) return;
    costs[index] = cost;
    steps[index] = step;
    open.push({ index, cost, estimate });
  };

  if (costOf(goal.column, goal.row) < Infinity) reach(goal.column, goal.row, 0, 0);
  for (let next = open.pop(); next; next = open.pop()) {
    const { index, cost } = next;
    const [column, row] = [index % columns, Math.floor(index / columns)];
    if (column === start?.column && row === start.row) break;
    const entryCost = costOf(column, row);
    // A blocked cell gets a way out, for whoever stands in it, but no way leads through it.
    if (cost > (costs[index] as number) || entryCost === Infinity) continue;
    for (let step = 0; step < (diagonal ? 8 : 4); step++) {
      const [right, down] = STEPS[step] as [number, number];
      if (!isInGrid(grid, column - right, row - down)) continue;
      if (step >= 4 && costOf(column - right, row) + costOf(column, row - down) === Infinity) continue;
      reach(column - right, row - down, cost + entryCost * (step < 4 ? 1 : DIAGONAL), step + 1);
    }
  }
  return { costs, steps };
}
