// The rules: what the game remembers, and how that changes on each tick.

import type { Tick } from 'oraksil';
import { clamp, defineGame } from 'oraksil';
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

export interface Cell {
  column: number;
  row: number;
  // Like a Python dict: true for each side that has a wall.
  walls: Record<Side, boolean>;
}

export interface State {
  cells: Cell[];
  // Where the cat is.
  column: number;
  row: number;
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

function start(): State {
  return { cells: makeGrid(), column: 8, row: 3 };
}

type GameTick = Tick<typeof CHANNELS>;

// Each press of a key moves the cat by one cell.
function step(state: State, { pressed }: GameTick): void {
  if (pressed('left')) state.column -= 1;
  if (pressed('right')) state.column += 1;
  if (pressed('up')) state.row -= 1;
  if (pressed('down')) state.row += 1;
  state.column = clamp(state.column, 0, COLUMNS - 1);
  state.row = clamp(state.row, 0, ROWS - 1);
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
