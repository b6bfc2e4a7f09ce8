// What the Tiled reader and the LDtk reader both need to list a map's layers.
import type { Vector } from 'oraksil';
import type { LayerBase, MapLayer, TileMap } from './map.ts';

/** A layer that is visible, and has no tint, parallax or properties. */
export function plainLayer(name: string, parallaxOrigin: Vector): LayerBase {
  const look = { visible: true, opacity: 1, tint: 0xffffff, parallax: { x: 1, y: 1 } };
  return { name, type: '', groups: [], ...look, parallaxOrigin, properties: {} };
}

/** Makes names differ: a second "walls" becomes "walls 2". */
export function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return names.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} ${count}`)) count++;
    counts.set(name, count);
    return count === 1 ? name : `${name} ${count}`;
  });
}

/** A map's fields for its layers, which are given from the back to the front. */
export function layerFields(list: readonly MapLayer[]): Pick<TileMap, 'layers' | 'layerOrder' | 'objects'> {
  const layerOrder = uniqueNames(list.map(({ name }) => name));
  return {
    layers: Object.fromEntries(layerOrder.map((key, index) => [key, list[index] as MapLayer])),
    layerOrder,
    objects: list.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : [])),
  };
}
