// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Rect, Setup, Tick } from 'oraksil';
import { defineGame, overlaps, rect } from 'oraksil';
// There are 12 COLUMNS and 9 ROWS. A CELL is 100 pixels wide.
import { CELL, COLUMNS, ROWS, WALL } from '../sizes.ts';

// Pixels that the cat moves in one step.
const STEP_LENGTH = 5;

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

// A `Rect` has x, y, width and height. `extends` adds fields.
export interface Cat extends Rect {
  // Where it faces. It is `undefined` until a key is pressed.
  heading: Side | undefined;
  isMoving: boolean;
}

export interface State {
  cells: Cell[];
  cat: Cat;
}

type GameTick = Tick<typeof CHANNELS>;

function start({ course }: Setup): State {
  const box = rect(WALL, WALL, CELL - 2 * WALL, CELL - 2 * WALL);
  return {
    cells: carveMaze(course('market', 0)),
    cat: { ...box, heading: undefined, isMoving: false },
  };
}

function step({ cat, cells }: State, { input }: GameTick): void {
  if (input.left) cat.heading = 'left';
  if (input.right) cat.heading = 'right';
  if (input.up) cat.heading = 'up';
  if (input.down) cat.heading = 'down';
  stepForward(cat, cells);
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
function findCell(cells: Cell[], column: number, row: number) {
  if (column < 0 || column >= COLUMNS) return undefined;
  if (row < 0 || row >= ROWS) return undefined;
  return cells[row * COLUMNS + column];
}

function unvisitedNeighbours(cells: Cell[], cell: Cell, visited: Set<Cell>) {
  const neighbours: { side: Side; next: Cell }[] = [];
  for (const side of SIDES) {
    const { x, y } = DIRECTIONS[side];
    const next = findCell(cells, cell.column + x, cell.row + y);
    if (next && !visited.has(next)) neighbours.push({ side, next });
  }
  return neighbours;
}

// The same moves as before, but all at once. A Set is Python's set.
function carveMaze(random: Random): Cell[] {
  const cells = makeGrid();
  const visited = new Set<Cell>();
  const stack: Cell[] = [];
  let cell = cells[0];
  while (cell) {
    visited.add(cell);
    const neighbours = unvisitedNeighbours(cells, cell, visited);
    if (neighbours.length > 0) {
      const { side, next } = random.pick(neighbours);
      cell.walls[side] = false;
      next.walls[OPPOSITE[side]] = false;
      stack.push(cell);
      cell = next;
    } else {
      cell = stack.pop();
    }
  }
  return cells;
}

export function wallRects({ column, row, walls }: Cell): Rect[] {
  const x = column * CELL;
  const y = row * CELL;
  const rects: Rect[] = [];
  if (walls.up) rects.push(rect(x, y, CELL, WALL));
  if (walls.right) rects.push(rect(x + CELL, y, WALL, CELL));
  if (walls.down) rects.push(rect(x, y + CELL, CELL, WALL));
  if (walls.left) rects.push(rect(x, y, WALL, CELL));
  return rects;
}

// The cat is smaller than a cell, so it can only touch the walls
// of the four cells around it.
function hitsWall(cells: Cell[], box: Rect): boolean {
  const left = Math.floor((box.x - WALL) / CELL);
  const top = Math.floor((box.y - WALL) / CELL);
  for (const row of [top, top + 1]) {
    for (const column of [left, left + 1]) {
      const cell = findCell(cells, column, row);
      // `some` is Python's any, and `overlaps` is Pygame's colliderect.
      if (cell && wallRects(cell).some((wall) => overlaps(wall, box))) return true;
    }
  }
  return false;
}

// Whether the cat can take a step to this side. It moves nothing.
function canStep(cat: Cat, cells: Cell[], side: Side): boolean {
  const { x, y } = DIRECTIONS[side];
  const ahead = rect(cat.x, cat.y, cat.width, cat.height);
  ahead.x += x * STEP_LENGTH;
  ahead.y += y * STEP_LENGTH;
  return !hitsWall(cells, ahead);
}

// The cat keeps going until a wall stops it.
function stepForward(cat: Cat, cells: Cell[]): void {
  if (!cat.heading) return;
  cat.isMoving = canStep(cat, cells, cat.heading);
  if (!cat.isMoving) return;
  cat.x += DIRECTIONS[cat.heading].x * STEP_LENGTH;
  cat.y += DIRECTIONS[cat.heading].y * STEP_LENGTH;
}
