import { GameError, type Rect, rect, type Vector } from 'oraksil';

/**
 * A part of a tile that bodies meet: a box whose top may slope. Its numbers are shares of the tile, from 0 at the tile's
 * left or top to 1 at its right or bottom.
 */
export interface TileShape {
  /** `oneWay` is met only from above. A `ladder` is climbed, and its top is one-way. */
  readonly kind: 'solid' | 'oneWay' | 'ladder';
  readonly left: number;
  readonly right: number;
  /** Where its top is at its left side, and at its right side. */
  readonly topLeft: number;
  readonly topRight: number;
  readonly bottom: number;
}

function wholeTile(kind: TileShape['kind'], topLeft = 0, topRight = 0): readonly TileShape[] {
  return [{ kind, left: 0, right: 1, topLeft, topRight, bottom: 1 }];
}

/** The usual kinds of tile. A slope goes up or down as seen from the left, and a gentle one takes two tiles. */
export const TILE_SHAPES = {
  empty: [] as readonly TileShape[],
  solid: wholeTile('solid'),
  oneWay: wholeTile('oneWay'),
  ladder: wholeTile('ladder'),
  slopeUp: wholeTile('solid', 1, 0),
  slopeDown: wholeTile('solid', 0, 1),
  gentleUpLow: wholeTile('solid', 1, 0.5),
  gentleUpHigh: wholeTile('solid', 0.5, 0),
  gentleDownHigh: wholeTile('solid', 0, 0.5),
  gentleDownLow: wholeTile('solid', 0.5, 1),
} as const;

export type TileShapeName = keyof typeof TILE_SHAPES;

/** The top bits of a tile's number mirror it, as in Tiled. The diagonal flip is applied first. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
export const TILE_ID = 0x0fffffff;

/** The tiles that the rules have changed, by the index of their cell. Keep it in the state, and the changes rewind. */
export type TileChanges = Record<number, number>;

/** Tiles in rows and columns. Its `x` and `y` are its top left in the world. It never changes, so keep it out of the state. */
export interface TileGrid extends Readonly<Vector> {
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Each cell's tile, row by row. 0 is none. */
  readonly tiles: ArrayLike<number>;
  /** What bodies meet in each tile, by its id. A tile that has nothing here is empty. */
  readonly shapes: ArrayLike<readonly TileShape[] | undefined>;
  /** Set by `withChanges`. */
  readonly changes?: TileChanges | undefined;
}

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A grid as the rules have changed it. It copies nothing, so call it on every tick. */
export function withChanges<Grid extends TileGrid>(grid: Grid, changes: TileChanges): Grid {
  return { ...grid, changes };
}

export function isInGrid(grid: Pick<TileGrid, 'columns' | 'rows'>, column: number, row: number): boolean {
  return column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
}

/** A cell's tile with its flips, or 0 outside the grid. */
export function flippedTileAt(grid: TileGrid, column: number, row: number): number {
  if (!isInGrid(grid, column, row)) return 0;
  const index = row * grid.columns + column;
  return grid.changes?.[index] ?? (grid.tiles[index] as number);
}

/** The id of a cell's tile. It is 0 where there is none, and outside the grid. */
export function tileAt(grid: TileGrid, { column, row }: Cell): number {
  return flippedTileAt(grid, column, row) & TILE_ID;
}

/** Changes a tile of a grid from `withChanges`: opens a door, or with 0 breaks a block. */
export function setTile(grid: TileGrid, { column, row }: Cell, tile: number): void {
  const { changes, columns, rows, tiles } = grid;
  if (!changes) throw new GameError('setTile needs a grid from withChanges(grid, state.changes), so that it rewinds.');
  if (!Number.isInteger(column) || !Number.isInteger(row) || !isInGrid(grid, column, row)) {
    throw new GameError(`There is no cell at column ${column}, row ${row}. The grid is ${columns} by ${rows}.`);
  }
  const index = row * columns + column;
  if (tile === tiles[index]) delete changes[index];
  else changes[index] = tile;
}

/** The cell that holds a point of the world. It may lie outside the grid. */
export function cellAt(grid: Omit<TileGrid, 'tiles' | 'shapes'>, { x, y }: Vector): Cell {
  return { column: Math.floor((x - grid.x) / grid.tileWidth), row: Math.floor((y - grid.y) / grid.tileHeight) };
}

/** A cell's box in the world. */
export function cellBox(grid: Omit<TileGrid, 'tiles' | 'shapes'>, { column, row }: Cell): Rect {
  return rect(grid.x + column * grid.tileWidth, grid.y + row * grid.tileHeight, grid.tileWidth, grid.tileHeight);
}

/** The cells of a grid that a box overlaps, row by row, such as those under a door. Touching an edge is not enough. */
export function cellsIn(grid: Omit<TileGrid, 'tiles' | 'shapes'>, box: Rect): Cell[] {
  const first = cellAt(grid, box);
  const columns = Math.min(Math.ceil((box.x + box.width - grid.x) / grid.tileWidth), grid.columns);
  const rows = Math.min(Math.ceil((box.y + box.height - grid.y) / grid.tileHeight), grid.rows);
  const cells: Cell[] = [];
  for (let row = Math.max(first.row, 0); row < rows; row++) {
    for (let column = Math.max(first.column, 0); column < columns; column++) cells.push({ column, row });
  }
  return cells;
}

/** The whole grid's box in the world, as for a camera's bounds. */
export function gridBox(grid: TileGrid): Rect {
  return rect(grid.x, grid.y, grid.columns * grid.tileWidth, grid.rows * grid.tileHeight);
}
