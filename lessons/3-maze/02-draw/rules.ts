// The rules: what the game remembers, and how that changes on each tick.

import { defineGame } from 'oraksil';
// There are 12 COLUMNS and 9 ROWS. A CELL is 100 pixels wide.
import { COLUMNS, ROWS } from '../sizes.ts';

// `|` means "or": a Side is one of these four words.
export type Side = 'up' | 'right' | 'down' | 'left';

export interface Cell {
  column: number;
  row: number;
  // Like a Python dict: true for each side that has a wall.
  walls: Record<Side, boolean>;
}

export interface State {
  cells: Cell[];
}

// A grid in which every wall is standing.
function makeGrid(): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const walls = { up: true, right: true, down: true, left: true };
      cells.push({ column, row, walls });
    }
  }
  return cells;
}

function start(): State {
  const cells = makeGrid();
  // Opens two streets, so that not every cell looks the same.
  for (const { column, row, walls } of cells) {
    if (row === 4) walls.left = walls.right = false;
    if (column === 7) walls.up = walls.down = false;
  }
  return { cells };
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'maze',
  size: { width: 1202, height: 902 },
  channels: {},
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step: () => {},
  status: () => ({ score: 0, outcome: 'playing' }),
});
