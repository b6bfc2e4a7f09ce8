// Moves a body's box among tiles. Each function is exact, so no speed passes through a tile.
import type { TileGrid, TileShape } from '../tiles/grid.ts';
import { columnAt, hasShape, rowAt, shapesAt } from '../tiles/shapes.ts';
import { TOUCH } from './gap.ts';

/** Pixels by which a box that is a rounding error short of a slope's top may lie below the next tile, and still step on. */
const SLOPE_SEAM = 1e-3;

/** A box by the middle of its bottom edge. */
export interface FootBox {
  x: number;
  y: number;
  readonly halfWidth: number;
  readonly height: number;
}

/** Where a sweep was stopped. */
export interface TileStop {
  readonly column: number;
  readonly row: number;
  /** The y of a floor or a ceiling, or the x of a wall. */
  readonly at: number;
  /** A floor's steepness: pixels down or up for each pixel across. */
  readonly slope: number;
}

/** The highest point of a shape's top between two x's, or `Infinity` if the shape is not between them. */
function topBetween(
  grid: TileGrid,
  shape: TileShape,
  column: number,
  row: number,
  left: number,
  right: number,
): number {
  const shapeLeft = grid.x + (column + shape.left) * grid.tileWidth;
  const shapeRight = grid.x + (column + shape.right) * grid.tileWidth;
  if (right <= shapeLeft + TOUCH || left >= shapeRight - TOUCH) return Infinity;
  const x = shape.topLeft < shape.topRight ? Math.max(left, shapeLeft) : Math.min(right, shapeRight);
  const top = shape.topLeft + ((shape.topRight - shape.topLeft) * (x - shapeLeft)) / (shapeRight - shapeLeft);
  return grid.y + (row + top) * grid.tileHeight;
}

function bottomOf(grid: TileGrid, shape: TileShape, row: number): number {
  return grid.y + (row + shape.bottom) * grid.tileHeight;
}

/** The first floor under a box, within `distance`. */
export function findFloor(grid: TileGrid, box: FootBox, distance: number, isDropping: boolean): TileStop | undefined {
  const left = box.x - box.halfWidth;
  const right = box.x + box.halfWidth;
  const lastColumn = columnAt(grid, right);
  const lastRow = rowAt(grid, box.y + distance);
  let floor: TileStop | undefined;
  for (let row = rowAt(grid, box.y - TOUCH); row <= lastRow && !floor; row++) {
    for (let column = columnAt(grid, left); column <= lastColumn; column++) {
      for (const shape of shapesAt(grid, column, row)) {
        if (shape.kind !== 'solid' && isDropping) continue;
        if (shape.kind === 'ladder' && hasShape(grid, column, row - 1, 'ladder')) continue;
        const at = topBetween(grid, shape, column, row, left, right);
        if (at < box.y - TOUCH || at > box.y + distance || (floor && at >= floor.at)) continue;
        const rise = Math.abs(shape.topRight - shape.topLeft) * grid.tileHeight;
        floor = { column, row, at, slope: rise / ((shape.right - shape.left) * grid.tileWidth) };
      }
    }
  }
  return floor;
}

/** The first ceiling above `top` and between two x's, within `distance`. */
export function findCeiling(
  grid: TileGrid,
  left: number,
  right: number,
  top: number,
  distance: number,
): TileStop | undefined {
  const lastColumn = columnAt(grid, right);
  const lastRow = rowAt(grid, top - distance - TOUCH);
  let ceiling: TileStop | undefined;
  for (let row = rowAt(grid, top + TOUCH); row >= lastRow && !ceiling; row--) {
    for (let column = columnAt(grid, left); column <= lastColumn; column++) {
      for (const shape of shapesAt(grid, column, row)) {
        const at = bottomOf(grid, shape, row);
        if (shape.kind !== 'solid' || at > top + TOUCH || at <= top - distance || (ceiling && at <= ceiling.at))
          continue;
        if (topBetween(grid, shape, column, row, left, right) < Infinity) ceiling = { column, row, at, slope: 0 };
      }
    }
  }
  return ceiling;
}

/** The x of the nearest side of a shape that lies ahead of a box and level with it, or `limit` if that is nearer. */
function nextSide(grid: TileGrid, box: FootBox, way: number, limit: number): number {
  const front = box.x + way * box.halfWidth;
  const lastRow = rowAt(grid, box.y - TOUCH);
  let nearest = limit;
  for (let column = columnAt(grid, front); way * column <= way * columnAt(grid, nearest); column += way) {
    for (let row = rowAt(grid, box.y - box.height + TOUCH); row <= lastRow; row++) {
      for (const shape of shapesAt(grid, column, row)) {
        const side = grid.x + (column + (way > 0 ? shape.left : shape.right)) * grid.tileWidth;
        if (way * (side - front) > TOUCH && way * side < way * nearest) nearest = side;
      }
    }
  }
  return nearest;
}

/** Moves a box to `x`, where it passes no shape's side but at the very start. It rises with a slope, or up a low step. */
function advance(grid: TileGrid, box: FootBox, x: number, stepHeight: number): TileStop | undefined {
  const { halfWidth, y } = box;
  const top = y - box.height;
  const way = Math.sign(x - box.x);
  const front = box.x + way * halfWidth;
  const left = Math.min(x, box.x) - halfWidth;
  const right = Math.max(x, box.x) + halfWidth;
  const lastColumn = columnAt(grid, right);
  const lastRow = rowAt(grid, y - TOUCH);
  let ground = y;
  for (let column = columnAt(grid, left); column <= lastColumn; column++) {
    for (let row = rowAt(grid, top + TOUCH); row <= lastRow; row++) {
      for (const shape of shapesAt(grid, column, row)) {
        if (shape.kind === 'ladder' || bottomOf(grid, shape, row) <= top + TOUCH) continue;
        const highest = topBetween(grid, shape, column, row, left, right);
        if (highest >= y) continue;
        const under = topBetween(grid, shape, column, row, box.x - halfWidth, box.x + halfWidth);
        // A shape that the box is already inside does not hold it.
        if (under < y - TOUCH) continue;
        const nearTop = grid.y + (row + (way > 0 ? shape.topLeft : shape.topRight)) * grid.tileHeight;
        const isTooHigh = under === Infinity && nearTop < y - stepHeight - SLOPE_SEAM;
        if (isTooHigh && shape.kind === 'solid') return { column, row, at: front, slope: 0 };
        if (!isTooHigh) ground = Math.min(ground, highest);
      }
    }
  }
  const ceiling = ground < y ? findCeiling(grid, left, right, top, y - ground - TOUCH) : undefined;
  if (ceiling) return { ...ceiling, at: front };
  box.x = x;
  box.y = ground;
  return undefined;
}

/** Whether no cell that a box passes on its way to `x` has any shape, as is true of most moves. */
function isClear(grid: TileGrid, box: FootBox, x: number): boolean {
  const firstColumn = columnAt(grid, Math.min(x, box.x) - box.halfWidth);
  const lastColumn = columnAt(grid, Math.max(x, box.x) + box.halfWidth);
  const lastRow = rowAt(grid, box.y - TOUCH);
  for (let row = rowAt(grid, box.y - box.height + TOUCH); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (shapesAt(grid, column, row).length > 0) return false;
    }
  }
  return true;
}

/** Moves a box sideways, up any slope in its way, and gives the wall that stopped it. */
export function moveAmongTiles(grid: TileGrid, box: FootBox, goal: number, stepHeight: number): TileStop | undefined {
  const way = Math.sign(goal - box.x);
  const reach = way * box.halfWidth;
  if (Math.abs(way) > 0 && isClear(grid, box, goal)) {
    box.x = goal;
    return undefined;
  }
  while (way * (goal - box.x) > 0) {
    const side = nextSide(grid, box, way, goal + reach);
    const wall = advance(grid, box, side === goal + reach ? goal : side - reach, stepHeight);
    if (wall) return wall;
  }
  return undefined;
}

/** Whether there is a ladder at an x, anywhere between two y's. */
export function hasLadder(grid: TileGrid, x: number, top: number, bottom: number): boolean {
  for (let row = rowAt(grid, top); row <= rowAt(grid, bottom); row++) {
    if (hasShape(grid, columnAt(grid, x), row, 'ladder')) return true;
  }
  return false;
}
