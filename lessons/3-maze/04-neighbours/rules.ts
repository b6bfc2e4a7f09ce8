// The rules: what the game remembers, and how that changes on each tick.

import type { Tick } from 'oraksil';
import { defineGame } from 'oraksil';
// There are 12 COLUMNS and 9 ROWS. A CELL is 100 pixels wide.
import { COLUMNS, ROWS } from '../sizes.ts';

// What the player can press.
const CHANNELS = {
  left: 'button',
  right: 'button',
  up: 'button',
  down: 'button',
} as const;

// `|` means "or": a Side is one of these four words.
export type Side = 'up' | 'right' | 'down' | 'left';

const SIDES: Side[] = ['up', 'right', 'down', 'left'];
export const DIRECTIONS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export interface Cell {
  column: number;
  row: number;
  // Like a Python dict: true for each side that has a wall.
  walls: Record<Side, boolean>;
}

export interface State {
  cells: Cell[];
  // The cell that the cat is in.
  cell: Cell | undefined;
  // The cells that it has been in.
  visited: Cell[];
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

// Gives `undefined` outside the grid.
export function findCell(cells: Cell[], column: number, row: number) {
  if (column < 0 || column >= COLUMNS) return undefined;
  if (row < 0 || row >= ROWS) return undefined;
  return cells[row * COLUMNS + column];
}

export function unvisitedNeighbours(cells: Cell[], cell: Cell, visited: Cell[]) {
  const neighbours: { side: Side; next: Cell }[] = [];
  for (const side of SIDES) {
    const { x, y } = DIRECTIONS[side];
    const next = findCell(cells, cell.column + x, cell.row + y);
    if (next && !visited.includes(next)) neighbours.push({ side, next });
  }
  return neighbours;
}

function start(): State {
  const cells = makeGrid();
  return { cells, cell: cells[0], visited: cells.slice(0, 1) };
}

type GameTick = Tick<typeof CHANNELS>;

// Each press of a key moves the cat by one cell.
function step(state: State, { pressed }: GameTick): void {
  const { cells, cell, visited } = state;
  const side = SIDES.find((key) => pressed(key));
  if (!cell || !side) return;
  const { x, y } = DIRECTIONS[side];
  state.cell = findCell(cells, cell.column + x, cell.row + y) ?? cell;
  if (!visited.includes(state.cell)) visited.push(state.cell);
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'maze',
  size: { width: 1202, height: 902 },
  channels: CHANNELS,
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
