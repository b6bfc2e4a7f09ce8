import { GameError, rect, type Size, type Vector } from 'oraksil';
import { quote } from '../../../core/errors.ts';
import { TILE_SHAPES, type TileShape } from '../../tiles/grid.ts';
import { chosenShape } from '../layer-shapes.ts';
import type { MapImage, TileDetails, TileSet } from '../map.ts';
import { checked, checkHighestId, type MapSource, pathFrom, readColour, withLocation } from '../source.ts';
import { shapeOfOutline } from './collision.ts';
import { parseDocument } from './document.ts';
import { cornersOf, shapeOf } from './outline.ts';
import { type Classes, readProperties } from './properties.ts';
import { type Picture, TILE_SET, type TiledTile } from './schema.ts';

/** What every step of reading one Tiled map needs. */
export interface TiledReading {
  readonly source: MapSource;
  readonly path: string;
  readonly classes: Classes;
  /** The size of the map's cells. */
  readonly cell: Size;
  readonly tileSets: LoadedTileSet[];
}

export interface LoadedTileSet {
  readonly set: TileSet;
  /** Its own file, if it has one. */
  readonly path: string | undefined;
  /** The id after its last. */
  readonly endId: number;
  /** The point that its tile objects are placed by. */
  readonly pivot: Vector;
}

export async function readImage(source: MapSource, owner: string, picture: Picture): Promise<MapImage | undefined> {
  const { image, hasEmbeddedImage, transparentcolor } = picture;
  if (hasEmbeddedImage || image.startsWith('data:')) {
    throw new GameError(`${owner} has a picture stored inside it. Save that as a PNG, and choose the file in Tiled.`);
  }
  if (!image) return undefined;
  const clear = transparentcolor ? withLocation(owner, () => readColour(transparentcolor).rgb) : undefined;
  return source.image(pathFrom(owner, image), owner, clear);
}

/** From the pixels of a tile to shares of the cell that it is drawn in. */
function toShares(cell: Size, { sizing, offset }: TileSet, tile: Size, { x, y }: Vector): Vector {
  let scaleX = sizing === 'own' ? 1 : cell.width / tile.width;
  let scaleY = sizing === 'own' ? 1 : cell.height / tile.height;
  if (sizing === 'fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  const spareX = cell.width - tile.width * scaleX;
  const spareY = cell.height - tile.height * scaleY;
  const [left, top] = sizing === 'own' ? [0, spareY] : [spareX / 2, spareY / 2];
  return { x: (left + (x + offset.x) * scaleX) / cell.width, y: (top + (y + offset.y) * scaleY) / cell.height };
}

/** Drawn shapes win over a named one, which then says only what kind they are. */
function readShapes(
  { source, classes, cell }: TiledReading,
  set: TileSet,
  tile: TiledTile,
  { type, properties, area }: TileDetails,
): readonly TileShape[] | undefined {
  const named = chosenShape(type, properties);
  const location = `Tile ${tile.id} of ${quote(set.name)}`;
  if (!named && typeof properties.shape === 'string' && properties.shape) {
    source.notes.add(`${location} has the shape ${quote(properties.shape)}, which is not one of TILE_SHAPES.`);
  }
  const drawn = tile.objectgroup?.objects.filter(({ point }) => !point) ?? [];
  if (drawn.length === 0 || named === 'empty') return named && TILE_SHAPES[named];
  const size = area ?? { width: set.tileWidth, height: set.tileHeight };
  return drawn.flatMap((object) => {
    const ownType = object.type || object.class || '';
    const name = chosenShape(ownType, readProperties(classes, ownType, object.properties ?? [])) ?? named ?? 'solid';
    const kind = TILE_SHAPES[name][0]?.kind;
    if (!kind) return [];
    const corners = cornersOf(object).map((corner) => toShares(cell, set, size, corner));
    const { shape, isExact } = shapeOfOutline(corners, kind, object.polyline?.length === 2);
    if (!isExact || ['ellipse', 'capsule'].includes(shapeOf(object))) {
      source.notes.add(
        `${location} has a collision shape that is not a box or a slope inside its cell. It was changed into one.`,
      );
    }
    return shape ?? [];
  });
}

function readTile(reading: TiledReading, set: TileSet, tile: TiledTile, image: MapImage | undefined): TileDetails {
  const type = tile.type || tile.class;
  const side = (wanted: number | undefined, room: number): number => Math.max(Math.min(wanted || room, room), 1);
  const frames = tile.animation.map(({ tileid, duration }) => ({ tile: tileid, duration }));
  const details = {
    type,
    properties: readProperties(reading.classes, type, tile.properties),
    image,
    area:
      image && rect(tile.x, tile.y, side(tile.width, image.width - tile.x), side(tile.height, image.height - tile.y)),
    frames: frames.length > 0 ? frames : undefined,
  };
  return { ...details, shapes: readShapes(reading, set, tile, details) };
}

function pivotOf(alignment: string): Vector {
  if (alignment === '' || alignment === 'unspecified') return { x: 0, y: 1 };
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** Adds a tile set to the map's. `owner` is the map or the template that holds it, or names its file as `source`. */
export async function loadTileSet(
  reading: TiledReading,
  owner: string,
  use: { readonly firstgid: number; readonly source: string },
): Promise<LoadedTileSet> {
  const { source, classes } = reading;
  const ownPath = use.source ? pathFrom(owner, use.source) : undefined;
  const path = ownPath ?? owner;
  const text = ownPath && (await source.text(ownPath, 'tile set', owner));
  const location = ownPath ?? `${owner}, the tile set from id ${use.firstgid}`;
  const read = withLocation(location, () => checked(TILE_SET, text === undefined ? use : parseDocument(text)));
  const { tilewidth, tileheight, margin, spacing } = read;
  const image = await readImage(source, path, read);
  // Like Tiled, this trusts the picture and not the counts in the file, because the picture may have grown since.
  const tilesThatFit = (length: number, side: number): number =>
    side === 0 ? 0 : Math.max(Math.floor((length - margin + spacing) / (side + spacing)), 0);
  const rows = image ? tilesThatFit(image.height, tileheight) : 0;
  const fill = read.fillmode === 'preserve-aspect-fit' ? 'fit' : 'stretch';
  const tiles: Record<number, TileDetails> = {};
  const set: TileSet = {
    name: read.name,
    firstId: use.firstgid,
    image,
    columns: image && rows > 0 ? tilesThatFit(image.width, tilewidth) : 0,
    tileWidth: tilewidth,
    tileHeight: tileheight,
    margin,
    spacing,
    offset: read.tileoffset,
    sizing: read.tilerendersize === 'grid' ? fill : 'own',
    tiles,
    properties: withLocation(location, () => readProperties(classes, read.class, read.properties)),
  };
  let count = set.columns * rows;
  for (const tile of read.tiles) {
    const ownImage = await readImage(source, path, tile);
    tiles[tile.id] = withLocation(`${location}, tile ${tile.id}`, () => readTile(reading, set, tile, ownImage));
    count = Math.max(count, tile.id + 1);
  }
  const loaded = { set, path: ownPath, endId: set.firstId + count, pivot: pivotOf(read.objectalignment) };
  withLocation(location, () => checkHighestId(loaded.endId));
  reading.tileSets.push(loaded);
  return loaded;
}
