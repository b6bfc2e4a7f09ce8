// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Tick } from 'oraksil';
import { defineGame } from 'oraksil';
// There are 12 COLUMNS and 9 ROWS. A CELL is 100 pixels wide.
import { COLUMNS, ROWS, SCREEN } from '../sizes.ts';

// What the player can press.
const CHANNELS = {
  right: 'button',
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

const OPPOSITE: Record<Side, Side> = {
  up: 'down',
  right: 'left',
  down: 'up',
  left: 'right',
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
  // The cells to go back to. The last one is the top.
  stack: Cell[];
  isPaused: boolean;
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

// One move of the carving.
function carveStep(state: State, random: Random): void {
  const { cells, cell, visited, stack } = state;
  if (!cell) return;
  const neighbours = unvisitedNeighbours(cells, cell, visited);
  if (neighbours.length > 0) {
    // `pick` is Python's random.choice.
    const { side, next } = random.pick(neighbours);
    cell.walls[side] = false;
    next.walls[OPPOSITE[side]] = false;
    visited.push(next);
    stack.push(cell);
    state.cell = next;
  } else {
    state.cell = stack.pop();
  }
}

function start(): State {
  const cells = makeGrid();
  const visited = cells.slice(0, 1);
  return { cells, cell: cells[0], visited, stack: [], isPaused: false };
}

type GameTick = Tick<typeof CHANNELS>;

// The cat moves every 20 ticks. The right key stops that, and makes
// one move. Holding the down key makes a move on every tick.
function step(state: State, { now, input, pressed, random }: GameTick): void {
  if (pressed('right')) state.isPaused = true;
  if (input.down) state.isPaused = false;
  const isDue = !state.isPaused && now % 20 === 0;
  if (isDue || pressed('right') || input.down) {
    carveStep(state, random('carve'));
  }
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'maze',
  size: SCREEN,
  channels: CHANNELS,
  modes: { classic: { revision: 1, tuning: {} } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
