import { centreOf, containsPoint, distance, moveTowards, normalise, type Rect, type Vector } from 'oraksil';
import { type Cell, cellAt, cellBox, cellsIn, isInGrid, type TileGrid } from '../tiles/grid.ts';
import { type PathOptions, type Search, STEPS, searchFrom } from './search.ts';

/** The way to one goal from every cell of a grid. It is plain data. */
export interface FlowField extends Search, Pick<TileGrid, 'x' | 'y' | 'columns' | 'rows' | 'tileWidth' | 'tileHeight'> {
  readonly goal: Readonly<Vector>;
}

function nextCell({ steps }: Search, columns: number, { column, row }: Cell): Cell | undefined {
  const step = STEPS[(steps[row * columns + column] as number) - 1];
  return step && { column: column + step[0], row: row + step[1] };
}

/**
 * The cheapest path between two points of the world, by A*: the centre of each cell to walk to, ending with the goal's.
 * It is empty if both are in one cell, and `undefined` if there is no way.
 */
export function findPath(grid: TileGrid, from: Vector, to: Vector, options: PathOptions = {}): Vector[] | undefined {
  const start = cellAt(grid, from);
  if (!isInGrid(grid, start.column, start.row)) return undefined;
  const search = searchFrom(grid, cellAt(grid, to), options, start);
  if (search.costs[start.row * grid.columns + start.column] === Infinity) return undefined;
  const path: Vector[] = [];
  for (let cell = nextCell(search, grid.columns, start); cell; cell = nextCell(search, grid.columns, cell)) {
    path.push(centreOf(cellBox(grid, cell)));
  }
  return path;
}

/** One search that any number of enemies can follow to the same goal. */
export function flowField(grid: TileGrid, goal: Vector, options: PathOptions = {}): FlowField {
  const { x, y, columns, rows, tileWidth, tileHeight } = grid;
  const search = searchFrom(grid, cellAt(grid, goal), options);
  return { x, y, columns, rows, tileWidth, tileHeight, goal: { x: goal.x, y: goal.y }, ...search };
}

/** What the way from a point to the field's goal costs, or `Infinity` if there is none. */
export function flowCost(field: FlowField, point: Vector): number {
  const { column, row } = cellAt(field, point);
  return isInGrid(field, column, row) ? (field.costs[row * field.columns + column] as number) : Infinity;
}

function nextPoint(field: FlowField, point: Vector): Readonly<Vector> {
  const next = nextCell(field, field.columns, cellAt(field, point));
  return next ? centreOf(cellBox(field, next)) : field.goal;
}

/** The direction to walk from a point, with length 1: to the next cell's centre, and at last to the goal. Zero if there is no way. */
export function flowDirection(field: FlowField, point: Vector): Vector {
  if (flowCost(field, point) === Infinity) return { x: 0, y: 0 };
  const target = nextPoint(field, point);
  return normalise({ x: target.x - point.x, y: target.y - point.y });
}

/**
 * Moves a point `speed` pixels along a flow field, and says whether it is at the goal. At any speed it stops on the
 * goal and keeps out of walls. If there is no way, it stays where it is.
 */
export function followFlow(field: FlowField, point: Vector, speed: number): boolean {
  for (let left = speed; flowCost(field, point) < Infinity; ) {
    const target = nextPoint(field, point);
    const gap = distance(point, target);
    if (!moveTowards(point, target, left)) return false;
    if (target === field.goal) return true;
    left -= gap;
  }
  return false;
}

/**
 * Whether one more obstacle, such as a new tower, would leave any of the `walkers` with no way to the goal, or cover
 * the cell that one stands in. Give the obstacles that are there already in `options`.
 */
export function wouldBlock(
  grid: TileGrid,
  box: Rect,
  walkers: readonly Vector[],
  goal: Vector,
  options: PathOptions = {},
): boolean {
  const covered = cellsIn(grid, box).map((cell) => cellBox(grid, cell));
  if (covered.some((cell) => walkers.some((walker) => containsPoint(cell, walker)))) return true;
  const field = flowField(grid, goal, { ...options, obstacles: [...(options.obstacles ?? []), box] });
  return walkers.some((walker) => flowCost(field, walker) === Infinity);
}
