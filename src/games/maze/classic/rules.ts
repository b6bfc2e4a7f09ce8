// Night Market, Classic: run through a maze, and eat as many snacks as you can in 60 seconds.
//
// This file holds all the rules. It draws nothing and plays no sound: view.ts does that.
// Time is counted in ticks, and there are 60 ticks in a second.
// There are no enemies and no lives: the game ends when the timer does.

import type { Random, Rect, SetupOf, TickOf, Vector } from 'oraksil';
import { centreOf, containsPoint, counted, defineGame, overlaps, rect, TICKS_PER_SECOND } from 'oraksil';
// The maze has 12 columns and 9 rows. A cell is 100 pixels wide, and a wall is 4 pixels thick.
import { CELL, COLUMNS, ROWS, SCREEN, WALL } from '../sizes.ts';

// 1. The numbers

/** The workshop (the page for trying changes) has a slider for each: (value, lowest, highest), whole numbers. */
const TUNING = {
  seconds: counted(60, 5, 99),
  /** The cat's steps a second: at the start, gained with each snack, and at the most. */
  pace: counted(60, 20, 600),
  paceGain: counted(10, 0, 60),
  topPace: counted(6000, 20, 6000),
  /** How many snacks are in the maze at once. */
  snacks: counted(3, 1, 8),
  snackPoints: counted(1, 1, 100),
  /** Ticks from the end of the timer to the result screen. */
  endingTicks: counted(60, 1, 180),
};

/** Pixels that the cat moves in one step. */
export const STEP_LENGTH = 5;

// What the player can press. `input.left` is true while the left key is down.
// `as const` lets TypeScript check the spelling of these names wherever they are used.
const CHANNELS = { left: 'button', right: 'button', up: 'button', down: 'button' } as const;

/** What can happen. `emit('ate', position)` tells the view, which plays a sound and an effect there. */
const EVENTS = ['turned', 'bumped', 'ate', 'scored', 'countedDown', 'closed'] as const;

export type Side = 'up' | 'right' | 'down' | 'left'; // `|` means "or": a Side is one of these four words.
const SIDES: Side[] = ['up', 'right', 'down', 'left'];
export const DIRECTIONS = { up: { x: 0, y: -1 }, right: { x: 1, y: 0 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 } };
export const OPPOSITE = { up: 'down', right: 'left', down: 'up', left: 'right' } as const;

// 2. The state: everything that the game remembers from one tick to the next
// An `interface` lists an object's fields and their types. A new field goes in `State`, and gets its value in `start`.

export interface Cell {
  column: number;
  row: number;
  walls: Record<Side, boolean>; // Like a Python dict, with true or false for each side.
}

/** A `Rect` has x, y, width and height, as in Pygame. A `Vector` has only x and y. `extends` adds fields. */
export interface Cat extends Rect {
  heading: Side | undefined; // Where it faces. It is `undefined` (Python's None) until a key is pressed.
  isMoving: boolean;
  pace: number; // Steps a second.
  stepRemainder: number; // The part of a step that is left over from the last tick, in sixtieths.
  centre: Vector; // Where it is drawn.
}

/** x and y are its centre. */
export interface Snack extends Vector {
  dish: number; // Which of the four pictures it has.
  spawnTick: number; // The tick on which it appeared.
}

export interface State {
  cells: Cell[]; // Row by row, from the top left.
  cat: Cat;
  snacks: Snack[];
  score: number;
  eaten: number;
  lastEatTick: number | undefined;
  ticksLeft: number; // The timer.
  endingTicksLeft: number; // Counts down after the timer has run out. The game is over at 0.
}

// 3. The loop: the library calls `start` once, and then `step` on every tick
// You need not change these types: they follow TUNING, CHANNELS and EVENTS.

// What `start` is given. `tuning` has the values of TUNING. `random(name)` gives the next random numbers each time,
// and `course(name, n)` the same ones each time. Both follow the game's seed, so a recorded game plays the same again.
type GameSetup = SetupOf<typeof TUNING>;
/** What `step` is given: the same, and also `input`, `emit`, and `now`, which is the number of this tick. */
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, typeof EVENTS>;

// `{ tuning, course, random }` takes those three fields out of the object that `start` is given.
function start({ tuning, course, random }: GameSetup): State {
  const box = rect(WALL, WALL, CELL - 2 * WALL, CELL - 2 * WALL); // x, y, width, height.
  const state: State = {
    cells: carveMaze(course('market', 0)),
    // `...box` copies in every field of `box`, like Python's `**box`.
    cat: { ...box, heading: undefined, isMoving: false, pace: tuning.pace, stepRemainder: 0, centre: centreOf(box) },
    snacks: [],
    score: 0,
    eaten: 0,
    lastEatTick: undefined,
    ticksLeft: tuning.seconds * TICKS_PER_SECOND,
    endingTicksLeft: tuning.endingTicks,
  };
  for (let index = 0; index < tuning.snacks; index++) spawnSnack(state, index, random('snacks'), 0);
  return state;
}

function step(state: State, tick: GameTick): void {
  if (state.ticksLeft === 0) {
    state.endingTicksLeft -= 1;
    return;
  }
  moveCat(state, tick);
  runTimer(state, tick);
}

export const game = defineGame({
  id: 'maze',
  size: SCREEN,
  channels: CHANNELS,
  events: EVENTS,
  // `revision` is the version of these rules. `medals` are the scores for bronze, silver and gold.
  modes: { classic: { revision: 1, tuning: TUNING, medals: [5, 10, 16] } },
  start,
  step,
  // Whether the game is over. `(state) => ...` is Python's lambda, and `test ? a : b` is `a if test else b`.
  status: (state) => ({ score: state.score, outcome: state.endingTicksLeft > 0 ? 'playing' : 'lost' }),
  // A replay (a recorded game) is checked against these numbers, to show that it plays the same way again.
  observe: (state) => [state.cat.x, state.cat.y, state.ticksLeft, state.eaten],
});

// 4. Making the maze

/** A grid in which every wall is standing. */
function makeGrid(): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      cells.push({ column, row, walls: { up: true, right: true, down: true, left: true } });
    }
  }
  return cells;
}

/** Gives `undefined` outside the grid. */
function findCell(cells: Cell[], column: number, row: number): Cell | undefined {
  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return undefined;
  return cells[row * COLUMNS + column];
}

function unvisitedNeighbours(cells: Cell[], cell: Cell, visited: Set<Cell>): { side: Side; next: Cell }[] {
  const neighbours = [];
  for (const side of SIDES) {
    const next = findCell(cells, cell.column + DIRECTIONS[side].x, cell.row + DIRECTIONS[side].y);
    if (next && !visited.has(next)) neighbours.push({ side, next });
  }
  return neighbours;
}

/** Depth-first search: break through to a random unvisited neighbour, and go back one cell when there is none. */
function carveMaze(random: Random): Cell[] {
  const cells = makeGrid();
  const visited = new Set<Cell>();
  // The cells to go back to. It is empty again once every cell has been visited.
  const stack: Cell[] = [];
  let cell = cells[0];
  while (cell) {
    visited.add(cell);
    const neighbours = unvisitedNeighbours(cells, cell, visited);
    if (neighbours.length > 0) {
      const { side, next } = random.pick(neighbours); // `pick` is Python's random.choice.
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

// 5. Walls as rectangles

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

/** The cat is smaller than a cell, so it can only touch the walls of the four cells around it. */
export function hitsWall(cells: Cell[], box: Rect): boolean {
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

// 6. Moving and turning

function canStep(cat: Cat, cells: Cell[], side: Side): boolean {
  const { x, y } = DIRECTIONS[side];
  const ahead = rect(cat.x + x * STEP_LENGTH, cat.y + y * STEP_LENGTH, cat.width, cat.height);
  return !hitsWall(cells, ahead);
}

/** The cat keeps going until a wall stops it. */
export function stepForward(cat: Cat, cells: Cell[]): void {
  if (!cat.heading) return;
  cat.isMoving = canStep(cat, cells, cat.heading);
  if (!cat.isMoving) return;
  cat.x += DIRECTIONS[cat.heading].x * STEP_LENGTH;
  cat.y += DIRECTIONS[cat.heading].y * STEP_LENGTH;
}

const KEYS: Side[] = ['left', 'right', 'up', 'down'];

/** A key turns the cat only where no wall is in the way. Of several keys, the first in KEYS wins. */
export function turn(cat: Cat, cells: Cell[], input: Record<Side, boolean>): void {
  const side = KEYS.find((key) => input[key] && canStep(cat, cells, key));
  if (side) cat.heading = side;
}

// 7. Snacks

/** Puts snack number `index` in any cell, even one that has the cat or another snack in it. */
function spawnSnack(state: State, index: number, random: Random, now: number): void {
  const { column, row } = random.pick(state.cells);
  const dish = (state.eaten + index) % 4;
  state.snacks[index] = { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL, dish, spawnTick: now };
}

/** Eats the first snack whose centre is under the cat, if there is one. */
export function eatSnack(state: State, { now, tuning, random, emit }: GameTick): void {
  // `find` gives the first that passes the test. `containsPoint` is Pygame's collidepoint.
  const snack = state.snacks.find((each) => containsPoint(state.cat, each));
  if (!snack) return;
  state.score += tuning.snackPoints;
  state.eaten += 1;
  state.lastEatTick = now;
  state.cat.pace = Math.min(state.cat.pace + tuning.paceGain, tuning.topPace);
  emit('ate', snack);
  emit('scored', snack, tuning.snackPoints); // The view shows this number.
  spawnSnack(state, state.snacks.indexOf(snack), random('snacks'), now);
}

// 8. Speeding up

/** How many steps the cat takes in this tick. At 90 steps a second, it takes 1, then 2, then 1, then 2. */
export function countSteps(cat: Cat): number {
  const sixtieths = cat.stepRemainder + cat.pace;
  cat.stepRemainder = sixtieths % TICKS_PER_SECOND;
  return Math.floor(sixtieths / TICKS_PER_SECOND);
}

/** A faster cat takes more steps, never longer ones, so it cannot jump over a wall, a turning or a snack. */
function moveCat(state: State, tick: GameTick): void {
  const { cat, cells } = state;
  const { heading: oldHeading, isMoving: wasMoving } = cat;
  for (let steps = countSteps(cat); steps > 0; steps--) {
    turn(cat, cells, tick.input);
    stepForward(cat, cells);
    eatSnack(state, tick);
  }
  smoothMovement(cat, cells);
  if (cat.heading !== oldHeading) tick.emit('turned', cat.centre);
  else if (wasMoving && !cat.isMoving) tick.emit('bumped', cat.centre);
}

/** Uneven numbers of steps would look jerky, so the cat is drawn ahead by the part of a step that is left over. */
function smoothMovement(cat: Cat, cells: Cell[]): void {
  const direction = cat.heading && canStep(cat, cells, cat.heading) ? DIRECTIONS[cat.heading] : { x: 0, y: 0 };
  const ahead = (cat.stepRemainder / TICKS_PER_SECOND) * STEP_LENGTH;
  cat.centre.x = cat.x + cat.width / 2 + direction.x * ahead;
  cat.centre.y = cat.y + cat.height / 2 + direction.y * ahead;
}

// 9. The timer

function runTimer(state: State, { emit }: GameTick): void {
  state.ticksLeft -= 1;
  const secondsLeft = state.ticksLeft / TICKS_PER_SECOND;
  if (secondsLeft === 0) {
    state.cat.isMoving = false;
    emit('closed', state.cat.centre);
  } else if (secondsLeft <= 10 && Number.isInteger(secondsLeft)) {
    // The last number raises the pitch of each beep.
    emit('countedDown', undefined, 10 - secondsLeft);
  }
}
