import { GameError, union } from 'oraksil';
import { flippedTileAt, gridBox, type TileGrid } from './grid.ts';

/** As many as a map may have. */
const MOST_CELLS = 16_000_000;

/**
 * One grid that holds several, each at its position in the world, with their changes so far: for a path through many rooms.
 * They must give their tiles the same ids, as a layer does in each LDtk level. A cell that is in none gets `filler`.
 */
export function joinGrids(grids: readonly TileGrid[], filler = 0): TileGrid {
  const [first] = grids;
  if (!first) throw new GameError('joinGrids needs at least one grid.');
  const { tileWidth, tileHeight, shapes } = first;
  const { x, y, width, height } = grids.map(gridBox).reduce(union);
  const [columns, rows] = [Math.round(width / tileWidth), Math.round(height / tileHeight)];
  if (columns * rows > MOST_CELLS)
    throw new GameError('These grids span over 16 million cells. Join fewer, or move them closer.');
  const tiles = new Uint32Array(columns * rows).fill(filler);
  for (const grid of grids) {
    const [left, top] = [(grid.x - x) / tileWidth, (grid.y - y) / tileHeight];
    if (grid.tileWidth !== tileWidth || grid.tileHeight !== tileHeight || ![left, top].every(Number.isInteger)) {
      throw new GameError(
        `The cells of the grid at ${grid.x}, ${grid.y} do not line up with the others. Move it by whole tiles.`,
      );
    }
    for (let row = 0; row < grid.rows; row++) {
      for (let column = 0; column < grid.columns; column++) {
        tiles[(top + row) * columns + left + column] = flippedTileAt(grid, column, row);
      }
    }
  }
  return { x, y, columns, rows, tileWidth, tileHeight, tiles, shapes };
}
