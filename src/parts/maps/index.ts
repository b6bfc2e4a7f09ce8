export type { VisibleTile } from './blend.ts';
export { withShapes } from './layer-shapes.ts';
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
export { findObject, findObjects, type ObjectOfType } from './objects.ts';
export { readMap } from './read.ts';
export type { DeclaredField, DeclaredFields, MapFiles, MapProject } from './source.ts';
export { tileDetails, tilePixels } from './tile-art.ts';
export { type PackedMap, unpackMap } from './unpack.ts';
