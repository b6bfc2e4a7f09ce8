import { strFromU8 } from 'fflate';
import type { Pixels } from 'oraksil';
import { type AssetFile, requireLoaded } from '../asset-file.ts';
import { keyOut, unpackBytes, unpackPixels } from '../sheets/packed.ts';
import type { TileShape } from '../tiles/grid.ts';
import { layerFields } from './layer-list.ts';
import type { ImageLayer, MapImage, MapLayer, ObjectLayer, TileDetails, TileLayer, TileMap, TileSet } from './map.ts';

// Modules that `oraksil import` has written hold this form, so it may gain fields but never change them.

/** An image is its index in the list of images. */
type WithImageIndex<Owner> = Omit<Owner, 'image'> & { readonly image?: number | undefined };

export type PackedTileSet = WithImageIndex<Omit<TileSet, 'tiles'>> & {
  readonly tiles: Readonly<Record<number, WithImageIndex<TileDetails>>>;
};

/** The shapes of the ids from `start` up to, but without, `end`. */
export type ShapeRun = [start: number, end: number, shapes: readonly TileShape[]];

/** A layer's `shapes` are an index in `shapeLists`. Its tiles are the next in the one list of all tiles. */
export type PackedLayer =
  | WithImageIndex<ImageLayer>
  | Omit<ObjectLayer, 'tileSets'>
  | (Omit<TileLayer, 'tileSets' | 'tiles' | 'shapes'> & { readonly shapes: number });

export interface PackedLevels {
  readonly images: readonly Omit<MapImage, 'pixels'>[];
  readonly tileSets: readonly PackedTileSet[];
  readonly shapeLists: readonly (readonly ShapeRun[])[];
  readonly levels: readonly (Omit<TileMap, 'layers' | 'layerOrder' | 'objects' | 'tileSets'> & {
    readonly layers: PackedLayer[];
  })[];
}

/** Each is deflated, and then written in base64. */
export interface PackedMap {
  /** JSON of all but the tiles and the pictures. */
  readonly levels: string;
  /** Four bytes to a tile, the lowest first. */
  readonly tiles: string;
  /** A picture that stays a file has its address instead. */
  readonly pictures: readonly (string | { readonly address: string })[];
}

function lazyImage(image: Omit<MapImage, 'pixels'>, packed: PackedMap['pictures'][number]): MapImage {
  const { width, height, clearColour } = image;
  let pixels: Pixels | undefined;
  if (typeof packed === 'string') return { ...image, pixels: () => (pixels ??= unpackPixels(width, height, packed)) };
  const file: AssetFile<Pixels> = { kind: 'picture', address: packed.address };
  const read = (): Pixels => {
    requireLoaded({ files: [file] });
    const loaded = file.content as Pixels;
    return clearColour === undefined ? loaded : keyOut(loaded, clearColour);
  };
  return { ...image, files: [file], pixels: () => (pixels ??= read()) };
}

function expandRuns(runs: readonly ShapeRun[]): TileLayer['shapes'] {
  const list = new Array<readonly TileShape[] | undefined>(runs.at(-1)?.[1] ?? 0).fill(undefined);
  for (const [start, end, shapes] of runs) list.fill(shapes, start, end);
  return list;
}

/** Unpacks the levels that `oraksil import` wrote into a module. It needs no browser and no `await`, so rules can use it. */
export function unpackMap(packed: PackedMap): unknown[] {
  const read: PackedLevels = JSON.parse(strFromU8(unpackBytes(packed.levels)));
  const bytes = unpackBytes(packed.tiles);
  const allTiles = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const images = read.images.map((image, index) => lazyImage(image, packed.pictures[index] ?? ''));
  const files = images.flatMap((image) => image.files ?? []);
  // Every level and layer lists them all, so that drawing any one loads the rest before play.
  const withFiles = <Owner>(owner: Owner): Owner => (files.length > 0 ? { ...owner, files } : owner);
  const withImage = <Owner extends { readonly image?: number | undefined }>(
    owner: Owner,
  ): Omit<Owner, 'image'> & { image: MapImage | undefined } => ({ ...owner, image: images[owner.image ?? -1] });
  const tileSets = read.tileSets.map((set) => ({
    ...withImage(set),
    tiles: Object.fromEntries(Object.entries(set.tiles).map(([index, details]) => [index, withImage(details)])),
  }));
  const shapeLists = read.shapeLists.map(expandRuns);
  let used = 0;

  function unpackLayer(layer: PackedLayer): MapLayer {
    if (layer.kind === 'image') return withImage(layer);
    if (layer.kind === 'objects') return { ...layer, tileSets };
    const start = used;
    used += layer.columns * layer.rows;
    return { ...layer, tileSets, tiles: allTiles.subarray(start, used), shapes: shapeLists[layer.shapes] ?? [] };
  }
  return read.levels.map(
    (level): TileMap => withFiles({ ...level, ...layerFields(level.layers.map(unpackLayer).map(withFiles)), tileSets }),
  );
}
