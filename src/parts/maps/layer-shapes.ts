import { lookUp } from '../../core/errors.ts';
import { TILE_SHAPES, type TileShape, type TileShapeName } from '../tiles/grid.ts';
import type { MapProperties, TileDetails, TileLayer, TileSet } from './map.ts';

/** Editors have their own styles of name, so `One_way` is `oneWay`. */
export function shapeNamed(written: string): TileShapeName | undefined {
  const plain = written.replace(/[\s_-]/g, '').toLowerCase();
  return (Object.keys(TILE_SHAPES) as TileShapeName[]).find((name) => name.toLowerCase() === plain);
}

/** The shape that a tile or a layer asks for: by its `shape` property, by a ticked property, or by its class. */
export function chosenShape(type: string, properties: MapProperties): TileShapeName | undefined {
  const ticked = Object.keys(properties).filter((name) => properties[name] === true);
  return [String(properties.shape), ...ticked, type].map(shapeNamed).find(Boolean);
}

/** Every tile that has details, with its id. */
function detailedTiles(tileSets: readonly TileSet[]): [id: number, details: TileDetails][] {
  return tileSets.flatMap(({ firstId, tiles }) =>
    Object.entries(tiles).map(([index, details]): [number, TileDetails] => [firstId + Number(index), details]),
  );
}

/** The `shapes` and `ids` that tile sets give to a layer. */
export function shapesAndIds(tileSets: readonly TileSet[]): Pick<TileLayer, 'shapes' | 'ids'> {
  const shapes: (readonly TileShape[] | undefined)[] = [];
  const ids = new Map<string, number>();
  for (const [id, details] of detailedTiles(tileSets)) {
    if (details.shapes) shapes[id] = details.shapes;
    if (details.type && !ids.has(details.type)) ids.set(details.type, id);
  }
  return { shapes, ids: Object.fromEntries(ids) };
}

/**
 * A layer whose tiles have other shapes. Name them by an IntGrid's value, by a tile's class, or by id. It copies the
 * layer's list of shapes, so call it once, outside the step.
 */
export function withShapes<Layer extends TileLayer<never>>(
  layer: Layer,
  chosen: { readonly [Name in keyof Layer['ids'] | number]?: TileShapeName | readonly TileShape[] },
): Layer {
  const shapes = Array.from(layer.shapes);
  const classed = layer.isIntGrid ? [] : detailedTiles(layer.tileSets);
  for (const [name, shape] of Object.entries<TileShapeName | readonly TileShape[] | undefined>(chosen)) {
    const first = /^\d+$/.test(name) ? Number(name) : lookUp<number>(layer.ids, name, 'tile class or IntGrid value');
    const others = classed.filter(([, { type }]) => type === name).map(([id]) => id);
    for (const id of [first, ...others]) {
      shapes[id] = typeof shape === 'string' ? lookUp(TILE_SHAPES, shape, 'tile shape') : shape;
    }
  }
  return { ...layer, shapes };
}
