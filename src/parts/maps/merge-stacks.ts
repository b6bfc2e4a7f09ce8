import { overlaps, type Pixels, type Rect } from 'oraksil';
import { cellAt, cellBox } from '../tiles/grid.ts';
import { blendTile, type VisibleTile } from './blend.ts';
import type { TileLayer } from './map.ts';

/** A tile to draw with its own opacity, and its id with its flips. */
export interface StackedTile extends VisibleTile {
  readonly id: number;
}

/** For a list of tile sets, the picture of each different stack. */
const merged = new WeakMap<object, Map<string, Pixels>>();

function mergedPixels({ tileSets }: TileLayer, box: Rect, stack: readonly StackedTile[]): Pixels {
  const { width, height } = box;
  const key = `${width} ${stack.map(({ id, x, y, opacity }) => [id, x - box.x, y - box.y, opacity])}`;
  const known = merged.get(tileSets) ?? new Map<string, Pixels>();
  let pixels = known.get(key);
  if (!pixels) {
    pixels = { width, height, data: new Uint32Array(width * height) };
    for (const tile of stack) blendTile(pixels, box.x, box.y, { ...tile, tint: 0xffffff });
    merged.set(tileSets, known.set(key, pixels));
  }
  return pixels;
}

/**
 * A see-through LDtk layer fades as a whole, so that two shadows that overlap are no darker than one. This turns its
 * tiles, given from the back to the front, into one picture for each cell in the area.
 */
export function mergeStacks(layer: TileLayer, tiles: readonly StackedTile[], area: Readonly<Rect>): VisibleTile[] {
  const cells = new Map<string, { readonly box: Rect; readonly stack: StackedTile[] }>();
  for (const tile of tiles) {
    const first = cellAt(layer, tile);
    for (let row = first.row; layer.y + row * layer.tileHeight < tile.y + tile.height; row++) {
      for (let column = first.column; layer.x + column * layer.tileWidth < tile.x + tile.width; column++) {
        const box = cellBox(layer, { column, row });
        const key = `${column} ${row}`;
        if (overlaps(box, area) && !cells.get(key)?.stack.push(tile)) cells.set(key, { box, stack: [tile] });
      }
    }
  }
  const { tint, opacity } = layer;
  const upright = { flipDiagonal: false, flipX: false, flipY: false, rotation: 0, tint, opacity };
  return [...cells.values()].map(({ box, stack }) => ({ ...box, ...upright, pixels: mergedPixels(layer, box, stack) }));
}
