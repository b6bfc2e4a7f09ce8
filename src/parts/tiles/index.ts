export {
  type Cell,
  cellAt,
  cellBox,
  cellsIn,
  gridBox,
  setTile,
  TILE_SHAPES,
  type TileChanges,
  type TileGrid,
  type TileShape,
  type TileShapeName,
  tileAt,
  withChanges,
} from './grid.ts';
export { joinGrids } from './join-grids.ts';
export { findTiles, type TextGrid, textGrid } from './text-grid.ts';
