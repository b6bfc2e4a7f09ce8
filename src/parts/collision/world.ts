import type { Rect } from 'oraksil';
import { type Cell, cellBox, type TileGrid, tileAt } from '../tiles/grid.ts';
import type { SpatialIndex } from './spatial-index.ts';

/** Something to stand on. Move it before the body, and say in `vx` and `vy` how far it went in this tick. */
export interface Platform extends Rect {
  /** Whether a body passes through it from below and from the sides. */
  readonly oneWay?: boolean;
  readonly vx?: number;
  readonly vy?: number;
}

/** What bodies and rays can meet. Give any of the three. */
export interface CollisionWorld<P extends Platform = Platform> {
  readonly tiles?: TileGrid | undefined;
  /** Boxes that stand still, however many. */
  readonly solids?: SpatialIndex<P> | undefined;
  /** A few boxes, which may move. */
  readonly platforms?: readonly P[] | undefined;
}

/** A tile that was met: the box of its cell, the cell, and the tile's id. */
export interface TileHit extends Rect, Cell {
  readonly tile: number;
}

const NONE: readonly never[] = [];

export function tileHit(grid: TileGrid, column: number, row: number): TileHit {
  const cell = { column, row };
  const { x, y, width, height } = cellBox(grid, cell);
  return { x, y, width, height, column, row, tile: tileAt(grid, cell) };
}

/** The boxes that something which stays inside an area may meet. */
export function boxesNear<P extends Platform>(
  { solids, platforms = NONE }: CollisionWorld<P>,
  area: Rect,
): readonly P[] {
  return solids ? solids.near(area).concat(platforms) : platforms;
}
