import {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  flippedTileAt,
  TILE_ID,
  TILE_SHAPES,
  type TileGrid,
  type TileShape,
} from './grid.ts';

const FLIP_BITS = 29;
/** For a tile's shapes, those of each of its eight flips that has been needed. */
const flipped = new WeakMap<readonly TileShape[], (readonly TileShape[] | undefined)[]>();

/** Only a top can slope, so a slope that is turned over or on its side becomes the box around it. */
function flipShape(shape: TileShape, tile: number): TileShape {
  let { left, right, topLeft, topRight, bottom } = shape;
  const top = Math.min(topLeft, topRight);
  if (tile & FLIP_DIAGONAL) [left, right, topLeft, topRight, bottom] = [top, bottom, left, left, right];
  if (tile & FLIP_X) [left, right, topLeft, topRight] = [1 - right, 1 - left, topRight, topLeft];
  if (tile & FLIP_Y) [topLeft, topRight, bottom] = [1 - bottom, 1 - bottom, 1 - Math.min(topLeft, topRight)];
  return { kind: shape.kind, left, right, topLeft, topRight, bottom };
}

/** What bodies meet in a cell, mirrored as its tile is. */
export function shapesAt(grid: TileGrid, column: number, row: number): readonly TileShape[] {
  const tile = flippedTileAt(grid, column, row);
  if (tile === 0) return TILE_SHAPES.empty;
  const shapes = grid.shapes[tile & TILE_ID] ?? TILE_SHAPES.empty;
  const flips = tile >>> FLIP_BITS;
  if (flips === 0) return shapes;
  const variants = flipped.get(shapes) ?? [];
  flipped.set(shapes, variants);
  variants[flips] ??= shapes.map((shape) => flipShape(shape, tile));
  return variants[flips];
}

export function hasShape(grid: TileGrid, column: number, row: number, kind: TileShape['kind']): boolean {
  return shapesAt(grid, column, row).some((shape) => shape.kind === kind);
}

// The column or row that holds a coordinate. Each is kept within one cell of the grid, so that loops over a very long
// move stay short.

function clampedIndex(position: number, count: number): number {
  if (position >= count) return count;
  return position >= 0 ? position | 0 : -1;
}

export function columnAt(grid: TileGrid, x: number): number {
  return clampedIndex((x - grid.x) / grid.tileWidth, grid.columns);
}

export function rowAt(grid: TileGrid, y: number): number {
  return clampedIndex((y - grid.y) / grid.tileHeight, grid.rows);
}
