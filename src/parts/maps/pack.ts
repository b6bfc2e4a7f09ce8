import { strToU8 } from 'fflate';
import { joinBytes } from '../../core/replay/bytes.ts';
import { packBytes, toRgba } from '../sheets/packed.ts';
import type { MapImage, MapLayer, TileLayer, TileMap } from './map.ts';
import type { PackedLayer, PackedLevels, PackedMap, ShapeRun } from './unpack.ts';

function runsOf(list: TileLayer['shapes']): ShapeRun[] {
  const runs: ShapeRun[] = [];
  for (const [id, shapes] of Array.from(list).entries()) {
    const last = runs.at(-1);
    if (last && last[1] === id && last[2] === shapes) last[1]++;
    else if (shapes) runs.push([id, id + 1, shapes]);
  }
  return runs;
}

/** The index of an item in a list that holds each once. */
function indexIn<Item>(list: Item[], item: Item): number {
  if (!list.includes(item)) list.push(item);
  return list.indexOf(item);
}

/** Gives the addresses of those pictures that stay files. */
export type ChooseFiles = (images: readonly MapImage[]) => Map<MapImage, string>;

/** What `unpackMap` reads. The levels of one file share their tile sets. */
export function packMap(levels: readonly TileMap[], chooseFiles?: ChooseFiles): PackedMap {
  const images: MapImage[] = [];
  const shapeLists: TileLayer['shapes'][] = [];
  const tiles: Uint8Array[] = [];
  const withIndex = <Owner extends { readonly image?: MapImage | undefined }>(
    owner: Owner,
  ): Omit<Owner, 'image'> & { image: number | undefined } => ({
    ...owner,
    image: owner.image && indexIn(images, owner.image),
  });

  function packLayer(layer: MapLayer): PackedLayer {
    if (layer.kind === 'image') return withIndex(layer);
    const { tileSets, ...rest } = layer;
    if (rest.kind === 'objects') return rest;
    const { tiles: cells, shapes, ...fields } = rest;
    tiles.push(new Uint8Array(new Uint32Array(cells).buffer));
    return { ...fields, shapes: indexIn(shapeLists, shapes) };
  }
  const packed: PackedLevels = {
    levels: levels.map(({ layers, layerOrder, objects, tileSets, ...fields }) => ({
      ...fields,
      layers: layerOrder.map((key) => packLayer(layers[key] as MapLayer)),
    })),
    tileSets: (levels[0]?.tileSets ?? []).map((set) => ({
      ...withIndex(set),
      tiles: Object.fromEntries(Object.entries(set.tiles).map(([index, details]) => [index, withIndex(details)])),
    })),
    shapeLists: shapeLists.map(runsOf),
    images,
  };
  const addresses = chooseFiles?.(images);
  return {
    levels: packBytes(strToU8(JSON.stringify(packed))),
    tiles: packBytes(joinBytes(tiles)),
    pictures: images.map((image) => {
      const address = addresses?.get(image);
      return address === undefined ? packBytes(toRgba(image.pixels())) : { address };
    }),
  };
}
