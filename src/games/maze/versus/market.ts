// The market is the same from all four corners, so no starting place is better than another.

import type { Random } from 'oraksil';
import { backtrackerMaze, hasWall, MAZE_SIDES, type Maze, type MazeSide, openDeadEnds } from 'oraksil/parts';
import { COLUMNS, ROWS } from '../sizes.ts';

/** The top left quarter. The middle row belongs to the upper and the lower quarters alike. */
const QUARTER = { columns: COLUMNS / 2, rows: (ROWS + 1) / 2 };
/** Alleys that join a left quarter to the right one, besides the middle row. */
const CROSSINGS = 2;

/** The cells at which a cell and its three mirror images are, clockwise from the top left. */
export function mirrorCells(column: number, row: number): number[] {
  const [right, bottom] = [COLUMNS - 1 - column, ROWS - 1 - row];
  return [row * COLUMNS + column, row * COLUMNS + right, bottom * COLUMNS + right, bottom * COLUMNS + column];
}

/** The starting places. */
export const CORNERS: readonly number[] = mirrorCells(0, 0);

/** Carves one quarter, and mirrors it. There are no dead ends, in which a fast cat could trap another. */
export function planMarket(random: Random): Maze {
  const quarter = backtrackerMaze(QUARTER.columns, QUARTER.rows, random);
  openDeadEnds(quarter, 1, random);
  const middleRow = QUARTER.rows - 1;
  const crossings = [middleRow, ...random.shuffle([...new Array(middleRow).keys()]).slice(0, CROSSINGS)];

  const walls = new Uint8Array(COLUMNS * ROWS).map((_, cell) => {
    const [column, row] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
    const source = { column: Math.min(column, COLUMNS - 1 - column), row: Math.min(row, ROWS - 1 - row) };
    const stands = (side: MazeSide): boolean => hasWall(quarter, source.row * QUARTER.columns + source.column, side);
    const isCrossing = source.column === QUARTER.columns - 1 && crossings.includes(source.row);
    // The walls towards the market's edge, and towards its middle.
    const across = { outer: stands('left'), inner: stands('right') && !isCrossing };
    const along = { outer: stands('up'), inner: stands('down') };
    const sides: Record<MazeSide, boolean> = {
      up: row <= middleRow ? along.outer : along.inner,
      down: row >= middleRow ? along.outer : along.inner,
      left: column < QUARTER.columns ? across.outer : across.inner,
      right: column < QUARTER.columns ? across.inner : across.outer,
    };
    return MAZE_SIDES.reduce((sum, side, bit) => sum + (sides[side] ? 1 << bit : 0), 0);
  });
  return { columns: COLUMNS, rows: ROWS, walls };
}
