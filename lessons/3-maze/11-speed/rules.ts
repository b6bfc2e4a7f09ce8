// The rules: what the game remembers, and how that changes on each tick.

import type { Random, Rect, SetupOf, TickOf, Vector } from 'oraksil';
import { containsPoint, counted, defineGame, overlaps, rect, TICKS_PER_SECOND } from 'oraksil';
// There are 12 COLUMNS and 9 ROWS. A CELL is 100 pixels wide.
import { CELL, COLUMNS, ROWS, SCREEN, WALL } from '../sizes.ts';

// The numbers that set how the game feels: (value, lowest, highest).
const TUNING = {
  // Steps a second: at the start, gained with each snack, and at most.
  pace: counted(60, 20, 600),
  paceGain: counted(10, 0, 60),
  topPace: counted(6000, 20, 6000),
  // Classic has only 3 snacks.
  snacks: counted(30, 1, 40),
  snackPoints: counted(1, 1, 100),
};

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
  // Steps a second.
  pace: number;
  // The part of a step that is left from the last tick, in sixtieths.
  stepRemainder: number;
}

// x and y are its centre.
export interface Snack extends Vector {
  // Which of the four pictures it has.
  dish: number;
  spawnTick: number;
}

export interface State {
  cells: Cell[];
  cat: Cat;
  snacks: Snack[];
  score: number;
  lastEatTick: number | undefined;
}

type GameSetup = SetupOf<typeof TUNING>;
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, []>;

function start({ tuning, course, random }: GameSetup): State {
  const box = rect(WALL, WALL, CELL - 2 * WALL, CELL - 2 * WALL);
  const state: State = {
    cells: carveMaze(course('market', 0)),
    cat: {
      ...box,
      heading: undefined,
      isMoving: false,
      pace: tuning.pace,
      stepRemainder: 0,
    },
    snacks: [],
    score: 0,
    lastEatTick: undefined,
  };
  for (let index = 0; index < tuning.snacks; index++) {
    spawnSnack(state, index, random('snacks'), 0);
  }
  return state;
}

function step(state: State, tick: GameTick): void {
  moveCat(state, tick);
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'maze',
  size: SCREEN,
  channels: CHANNELS,
  modes: { classic: { revision: 1, tuning: TUNING } },
  start,
  step,
  status: (state) => ({ score: state.score, outcome: 'playing' }),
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

const KEYS: Side[] = ['left', 'right', 'up', 'down'];

function turn(cat: Cat, cells: Cell[], input: Record<Side, boolean>): void {
  const side = KEYS.find((key) => input[key] && canStep(cat, cells, key));
  if (side) cat.heading = side;
}

// Puts snack number `index` in any cell.
function spawnSnack(state: State, index: number, random: Random, now: number): void {
  const { column, row } = random.pick(state.cells);
  const x = (column + 0.5) * CELL;
  const y = (row + 0.5) * CELL;
  state.snacks[index] = { x, y, dish: index % 4, spawnTick: now };
}

function eatSnack(state: State, { now, tuning, random }: GameTick): void {
  const { cat } = state;
  const snack = state.snacks.find((each) => containsPoint(cat, each));
  if (!snack) return;
  state.score += tuning.snackPoints;
  state.lastEatTick = now;
  cat.pace = Math.min(cat.pace + tuning.paceGain, tuning.topPace);
  spawnSnack(state, state.snacks.indexOf(snack), random('snacks'), now);
}

// How many steps the cat takes in this tick. TICKS_PER_SECOND is 60.
function countSteps(cat: Cat): number {
  const sixtieths = cat.stepRemainder + cat.pace;
  cat.stepRemainder = sixtieths % TICKS_PER_SECOND;
  return Math.floor(sixtieths / TICKS_PER_SECOND);
}

function moveCat(state: State, tick: GameTick): void {
  const { cat, cells } = state;
  for (let steps = countSteps(cat); steps > 0; steps--) {
    turn(cat, cells, tick.input);
    stepForward(cat, cells);
    eatSnack(state, tick);
  }
}
