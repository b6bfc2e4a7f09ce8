import { crop, millisecondsAt, type Pixels, type Rect, rect } from 'oraksil';
import type { FromFiles } from '../asset-file.ts';
import { TILE_ID } from '../tiles/grid.ts';
import type { MapImage, TileDetails, TileSet } from './map.ts';

export function tileSetOf(tileSets: readonly TileSet[], tile: number): TileSet | undefined {
  return tileSets.findLast(({ firstId }) => firstId <= (tile & TILE_ID));
}

/** The class and properties of a tile of a map or a layer, if the editor gave it any. */
export function tileDetails(owner: { readonly tileSets: readonly TileSet[] }, tile: number): TileDetails | undefined {
  const set = tileSetOf(owner.tileSets, tile);
  return set?.tiles[(tile & TILE_ID) - set.firstId];
}

/** Each is cut once, because the renderer knows a picture by its identity. */
const cuts = new WeakMap<object, Map<number, Pixels | undefined>>();

/** A part of an image, which is remembered under its owner and a number. */
export function cutOnce(owner: object, index: number, cut: () => Pixels | undefined): Pixels | undefined {
  const known = cuts.get(owner) ?? new Map<number, Pixels | undefined>();
  if (!known.has(index)) cuts.set(owner, known.set(index, cut()));
  return known.get(index);
}

function cutPixels(pixels: Pixels, area: Readonly<Rect>): Pixels {
  const isWhole = area.x === 0 && area.y === 0 && area.width === pixels.width && area.height === pixels.height;
  return isWhole ? pixels : crop(pixels, area);
}

/** A part of a picture that stays a file has its size at once, so that it can go in a view's `art`. */
export function cutImage(image: MapImage, area: Readonly<Rect>): Pixels & FromFiles {
  if (!image.files) return cutPixels(image.pixels(), area);
  let cut: Pixels | undefined;
  return {
    width: area.width,
    height: area.height,
    files: image.files,
    get data(): Uint32Array {
      cut ??= cutPixels(image.pixels(), area);
      return cut.data;
    },
  };
}

function cutTile(set: TileSet, index: number): Pixels | undefined {
  const { image, area } = set.tiles[index] ?? {};
  if (image && area) return cutImage(image, area);
  if (!set.image || set.columns === 0) return undefined;
  const x = set.margin + (index % set.columns) * (set.tileWidth + set.spacing);
  const y = set.margin + Math.floor(index / set.columns) * (set.tileHeight + set.spacing);
  return y < set.image.height ? cutImage(set.image, rect(x, y, set.tileWidth, set.tileHeight)) : undefined;
}

function frameAtTick(frames: NonNullable<TileDetails['frames']>, tick: number): number | undefined {
  let left = millisecondsAt(tick) % frames.reduce((sum, { duration }) => sum + duration, 0);
  for (const { tile, duration } of frames) {
    left -= duration;
    if (left < 0) return tile;
  }
  return frames[0]?.tile;
}

export function pixelsInSet(set: TileSet, tile: number, tick: number): Pixels | undefined {
  const still = (tile & TILE_ID) - set.firstId;
  const frames = set.tiles[still]?.frames;
  const index = (frames && frameAtTick(frames, tick)) ?? still;
  return cuts.get(set)?.get(index) ?? cutOnce(set, index, () => cutTile(set, index));
}

/** What a tile of a map or a layer looks like at a tick, without its flips: for drawing an object as a sprite. */
export function tilePixels(
  owner: { readonly tileSets: readonly TileSet[] },
  tile: number,
  tick = 0,
): Pixels | undefined {
  const set = tileSetOf(owner.tileSets, tile);
  return set && pixelsInSet(set, tile, tick);
}
