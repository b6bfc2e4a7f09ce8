import { centreOf, containsPoint, defineBot, distance, TICKS_PER_SECOND } from 'oraksil';
import { cellBeside, hasWall, MAZE_SIDES, type Maze, pathDistances } from 'oraksil/parts';
import { cellAt, middleOf } from '../grid.ts';
import { CELL, COLUMNS, ROWS } from '../sizes.ts';
import {
  type Cat,
  type Cell,
  countSteps,
  DIRECTIONS,
  game,
  OPPOSITE,
  type Side,
  STEP_LENGTH,
  stepForward,
  turn,
} from './rules.ts';

interface Sight {
  cells: Cell[];
  cat: Cat;
  /** The numbers of the cells that they are in. */
  snacks: number[];
}

/** The library finds paths in a `Maze`, which keeps the four walls of a cell in one number. */
function toMaze(cells: readonly Cell[]): Maze {
  const walls = cells.map(
    ({ walls: { up, right, down, left } }) => (up ? 1 : 0) + (right ? 2 : 0) + (down ? 4 : 0) + (left ? 8 : 0),
  );
  return { columns: COLUMNS, rows: ROWS, walls: Uint8Array.from(walls) };
}

/** A slow bot sees an old picture, so it first repeats what it has pressed since then. */
function catchUp(seen: Sight, inputs: readonly Record<Side, boolean>[]): Sight {
  const cat = { ...seen.cat };
  let { snacks } = seen;
  for (const input of inputs) {
    for (let steps = countSteps(cat); steps > 0; steps--) {
      turn(cat, seen.cells, input);
      stepForward(cat, seen.cells);
      snacks = snacks.filter((cell) => !containsPoint(cat, middleOf(cell)));
    }
  }
  return { ...seen, cat, snacks };
}

/** The cell in which the cat can next turn: its own, until it has passed the middle. */
function nextTurningCell(maze: Maze, cat: Cat): number {
  const centre = centreOf(cat);
  const cell = cellAt(centre);
  if (!cat.heading || hasWall(maze, cell, cat.heading)) return cell;
  const { x, y } = DIRECTIONS[cat.heading];
  const middle = middleOf(cell);
  const isPast = (centre.x - middle.x) * x + (centre.y - middle.y) * y > 0;
  return isPast ? (cellBeside(maze, cell, cat.heading) ?? cell) : cell;
}

/** The side of a cell that leads to the nearest snack in another cell. */
function sideTowardsSnack(maze: Maze, cell: number, snacks: readonly number[]): Side | undefined {
  const fromHere = pathDistances(maze, cell);
  const [target] = snacks.filter((snack) => snack !== cell).sort((a, b) => (fromHere[a] ?? 0) - (fromHere[b] ?? 0));
  if (target === undefined) return undefined;
  const fromTarget = pathDistances(maze, target);
  const isNearer = (side: Side): boolean =>
    (fromTarget[cellBeside(maze, cell, side) ?? cell] ?? 0) < (fromTarget[cell] ?? 0);
  return MAZE_SIDES.find((side) => !hasWall(maze, cell, side) && isNearer(side));
}

/** The key to hold, or `undefined` to change nothing. A new key has to stay down for `holdTicks`. */
function chooseKey(maze: Maze, { cat, snacks }: Sight, holdTicks: number): Side | undefined {
  const cell = nextTurningCell(maze, cat);
  const side = sideTowardsSnack(maze, cell, snacks);
  if (!side || OPPOSITE[side] !== cat.heading || !cat.isMoving) return side;

  // Turning back takes effect at once, so it has to wait until the snack ahead is eaten.
  if (snacks.includes(cell)) return undefined;
  // And while the key stays down, the cat must not run past the turning that it goes back for.
  const behind = cellBeside(maze, cell, side) ?? cell;
  const ticksPerCell = ((CELL / STEP_LENGTH) * TICKS_PER_SECOND) / cat.pace;
  const isTooSoon = (distance(centreOf(cat), middleOf(behind)) / CELL) * ticksPerCell < holdTicks + 1;
  return isTooSoon && sideTowardsSnack(maze, behind, snacks) !== side ? undefined : side;
}

/** Takes the shortest path to the nearest snack. */
export const bot = defineBot(game, {
  see: ({ cells, cat, snacks }): Sight => ({
    cells: cells.map((cell) => ({ ...cell, walls: { ...cell.walls } })),
    cat: { ...cat, centre: { ...cat.centre } },
    snacks: snacks.map(cellAt),
  }),
  begin: () => ({
    decide(sight, { held, hold, since }) {
      const key = chooseKey(toMaze(sight.cells), catchUp(sight, since), hold);
      return key ? { [key]: true } : held;
    },
  }),
  goals: { classic: { name: '10 snacks', within: 60 * TICKS_PER_SECOND, reached: ({ eaten }) => eaten >= 10 } },
});
