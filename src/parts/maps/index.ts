export type {
  ImageLayer,
  LayerBase,
  MapImage,
  MapLayer,
  MapObject,
  MapProperties,
  MapValue,
  ObjectLayer,
  PlacedTile,
  TileDetails,
  TileLayer,
  TileMap,
  TileSet,
} from './map.ts';
export { tileDetails, tilePixels } from './tile-art.ts';
export { parallaxShift, type VisibleTile, visitVisibleTiles } from './visible-tiles.ts';
