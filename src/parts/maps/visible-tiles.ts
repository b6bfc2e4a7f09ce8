import { centreOf, hypot, inflate, overlaps, type Pixels, type Rect, rect, rotate, type Vector } from 'oraksil';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, flippedTileAt } from '../tiles/grid.ts';
import type { VisibleTile } from './blend.ts';
import type { ImageLayer, LayerBase, MapLayer, ObjectLayer, PlacedTile, TileLayer, TileSet } from './map.ts';
import { mergeStacks, type StackedTile } from './merge-stacks.ts';
import { cutImage, cutOnce, pixelsInSet, tileSetOf } from './tile-art.ts';

type Visit = (tile: VisibleTile) => void;
type Area = Readonly<Rect>;

function visibleTile(layer: LayerBase, pixels: Pixels, tile: number, { x, y, width, height }: Area): VisibleTile {
  return {
    pixels,
    x,
    y,
    width,
    height,
    flipDiagonal: (tile & FLIP_DIAGONAL) !== 0,
    flipX: (tile & FLIP_X) !== 0,
    flipY: (tile & FLIP_Y) !== 0,
    rotation: 0,
    tint: layer.tint,
    opacity: layer.opacity,
  };
}

/** A tile scaled to a box, and moved by its set's offset. One that is flipped diagonally keeps the bottom left corner. */
function fitToBox(layer: LayerBase, set: TileSet, pixels: Pixels, tile: number, box: Area): VisibleTile {
  let scaleX = box.width / pixels.width;
  let scaleY = box.height / pixels.height;
  if (set.sizing === 'fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  const width = pixels.width * scaleX;
  const height = pixels.height * scaleY;
  const x = box.x + (box.width - width) / 2 + set.offset.x * scaleX;
  const bottom = box.y + (box.height + height) / 2 + set.offset.y * scaleY;
  const drawn = tile & FLIP_DIAGONAL ? rect(x, bottom - width, height, width) : rect(x, bottom - height, width, height);
  return visibleTile(layer, pixels, tile, drawn);
}

/** For a list of tile sets, the longest side of a tile and the longest offset, in pixels. */
const extents = new WeakMap<readonly TileSet[], { readonly side: number; readonly offset: number }>();

/** The most pixels by which a tile can stick out of its cell. */
function overhang({ tileSets, tileWidth, tileHeight }: TileLayer): number {
  let extent = extents.get(tileSets);
  if (!extent) {
    let side = 0;
    let offset = 0;
    for (const set of tileSets) {
      side = Math.max(side, set.tileWidth, set.tileHeight);
      for (const { area } of Object.values(set.tiles)) side = Math.max(side, area?.width ?? 0, area?.height ?? 0);
      offset = Math.max(offset, Math.abs(set.offset.x), Math.abs(set.offset.y));
    }
    extent = { side, offset };
    extents.set(tileSets, extent);
  }
  return Math.max(extent.side, tileWidth, tileHeight) - Math.min(tileWidth, tileHeight) + extent.offset;
}

function eachCell(layer: TileLayer, area: Area, reach: number, visit: (column: number, row: number) => void): void {
  const left = Math.max(Math.floor((area.x - reach - layer.x) / layer.tileWidth), 0);
  const top = Math.max(Math.floor((area.y - reach - layer.y) / layer.tileHeight), 0);
  const right = Math.min(Math.ceil((area.x + area.width + reach - layer.x) / layer.tileWidth), layer.columns) - 1;
  const bottom = Math.min(Math.ceil((area.y + area.height + reach - layer.y) / layer.tileHeight), layer.rows) - 1;
  const leftwards = layer.renderOrder.startsWith('left');
  const upwards = layer.renderOrder.endsWith('up');
  for (let down = 0; down <= bottom - top; down++) {
    for (let across = 0; across <= right - left; across++) {
      visit(leftwards ? right - across : left + across, upwards ? bottom - down : top + down);
    }
  }
}

/** How a tile shows in a cell at (0, 0). Tiled stands a tile on the bottom left corner of its cell. */
function lookOf(layer: TileLayer, tile: number, tick: number): VisibleTile | undefined {
  const set = tileSetOf(layer.tileSets, tile);
  const pixels = set && pixelsInSet(set, tile, tick);
  if (!pixels) return undefined;
  const width = set.sizing === 'own' ? pixels.width : layer.tileWidth;
  const height = set.sizing === 'own' ? pixels.height : layer.tileHeight;
  return fitToBox(layer, set, pixels, tile, rect(0, layer.tileHeight - height, width, height));
}

/** How a tile shows, and where that is in the first cell. `shown` is moved from cell to cell, so that there is no garbage. */
interface CellLook extends Readonly<Vector> {
  readonly shown: VisibleTile;
}

function visitCells(layer: TileLayer, area: Area, tick: number, visit: Visit): void {
  const looks = new Map<number, CellLook>();
  const addLook = (tile: number): CellLook | undefined => {
    const shown = lookOf(layer, tile, tick);
    if (!shown) return undefined;
    const look = { shown, x: layer.x + shown.x, y: layer.y + shown.y };
    looks.set(tile, look);
    return look;
  };
  const { tileWidth, tileHeight } = layer;
  eachCell(layer, area, overhang(layer), (column, row) => {
    const tile = flippedTileAt(layer, column, row);
    if (tile === 0) return;
    const look = looks.get(tile) ?? addLook(tile);
    if (!look) return;
    const { shown } = look;
    shown.x = look.x + column * tileWidth;
    shown.y = look.y + row * tileHeight;
    if (overlaps(shown, area)) visit(shown);
  });
}

interface Stacks {
  /** The indexes in `placed` of each cell's tiles. */
  readonly byCell: Map<number, number[]>;
  /** The same, of the first cell that has each value of an IntGrid. */
  readonly byValue: Map<number, number[]>;
  /** The most pixels by which a tile is shifted from its cell. */
  shift: number;
}

const stacksOfLayers = new WeakMap<readonly PlacedTile[], Stacks>();

function stacksOf(layer: TileLayer, placed: readonly PlacedTile[]): Stacks {
  const known = stacksOfLayers.get(placed);
  if (known) return known;
  const stacks: Stacks = { byCell: new Map(), byValue: new Map(), shift: 0 };
  for (const [index, { cell, x, y }] of placed.entries()) {
    const stack = stacks.byCell.get(cell) ?? [];
    stack.push(index);
    stacks.byCell.set(cell, stack);
    const value = layer.tiles[cell] as number;
    if (value !== 0 && !stacks.byValue.has(value)) stacks.byValue.set(value, stack);
    stacks.shift = Math.max(stacks.shift, Math.abs(x), Math.abs(y));
  }
  stacksOfLayers.set(placed, stacks);
  return stacks;
}

/** LDtk's rules do not run in a game, so a changed cell of an IntGrid looks like another cell that has its new value. */
function visitPlaced(layer: TileLayer, placed: readonly PlacedTile[], area: Area, tick: number, visit: Visit): void {
  const { byCell, byValue, shift } = stacksOf(layer, placed);
  const merges = layer.opacity < 1;
  // A merged cell needs all its tiles, even those that are just outside the area.
  const wanted = merges ? inflate(area, 2 * layer.tileWidth, 2 * layer.tileHeight) : area;
  const found: [order: number, tile: StackedTile][] = [];
  eachCell(layer, wanted, overhang(layer) + shift, (column, row) => {
    const add = (order: number, { tile, x, y, opacity }: Omit<PlacedTile, 'cell'>): void => {
      const set = tileSetOf(layer.tileSets, tile);
      const pixels = set && pixelsInSet(set, tile, tick);
      if (!pixels) return;
      const left = layer.x + column * layer.tileWidth + x;
      const top = layer.y + row * layer.tileHeight + y;
      const visible = visibleTile(layer, pixels, tile, rect(left, top, pixels.width, pixels.height));
      if (overlaps(visible, wanted)) found.push([order, Object.assign(visible, { opacity, id: tile })]);
    };
    const cell = row * layer.columns + column;
    const changed = layer.changes?.[cell];
    if (changed !== undefined && !layer.isIntGrid) return add(placed.length, { tile: changed, x: 0, y: 0, opacity: 1 });
    const stack = changed === undefined ? byCell.get(cell) : byValue.get(changed);
    for (const index of stack ?? []) add(index, placed[index] as PlacedTile);
  });
  const tiles = found.sort(([a], [b]) => a - b).map(([, tile]) => tile);
  for (const tile of merges ? mergeStacks(layer, tiles, area) : tiles) visit(tile);
}

/** Where each copy of an image begins, along one axis. */
function repeatStarts(start: number, size: number, repeats: boolean, from: number, length: number): number[] {
  if (!repeats) return start < from + length && start + size > from ? [start] : [];
  const first = Math.floor((from - start) / size);
  const count = Math.ceil((from + length - start) / size) - first;
  return Array.from({ length: count }, (_, index) => start + (first + index) * size);
}

function visitImage(layer: ImageLayer, area: Area, visit: Visit): void {
  const { image, width, height } = layer;
  if (!image || !(width > 0 && height > 0)) return;
  const lefts = repeatStarts(layer.x, width, layer.repeatX, area.x, area.width);
  for (const y of repeatStarts(layer.y, height, layer.repeatY, area.y, area.height)) {
    for (const x of lefts) {
      const pixels = cutOnce(layer.area, 0, () => cutImage(image, layer.area)) as Pixels;
      visit(visibleTile(layer, pixels, 0, rect(x, y, width, height)));
    }
  }
}

function visitObjects(layer: ObjectLayer, area: Area, tick: number, visit: Visit): void {
  const found: [order: number, tile: VisibleTile][] = [];
  for (const object of layer.objects) {
    const { tile, rotation, width, height } = object;
    const set = tile && object.visible ? tileSetOf(layer.tileSets, tile) : undefined;
    const pixels = tile && set && pixelsInSet(set, tile, tick);
    if (!pixels) continue;
    const visible = fitToBox(layer, set, pixels, tile, object);
    const pivot = { x: object.x + object.pivot.x * width, y: object.y + object.pivot.y * height };
    if (rotation !== 0) {
      const middle = centreOf(visible);
      const turned = rotate({ x: middle.x - pivot.x, y: middle.y - pivot.y }, rotation);
      visible.x += pivot.x + turned.x - middle.x;
      visible.y += pivot.y + turned.y - middle.y;
      visible.rotation = rotation;
    }
    const reach = rotation === 0 ? 0 : hypot(width, height);
    if (overlaps(inflate(visible, reach, reach), area))
      found.push([layer.drawOrder === 'index' ? 0 : pivot.y, visible]);
  }
  for (const [, tile] of found.sort(([a], [b]) => a - b)) visit(tile);
}

/**
 * Visits what a layer shows inside an area of the world at a tick, from the back to the front. Of a tile layer it looks
 * only at the cells near that area. It leaves `visible` and parallax to the caller. A tile holds only until the next is visited.
 */
export function visitVisibleTiles(
  layer: MapLayer,
  area: Readonly<Rect>,
  tick: number,
  visit: (tile: VisibleTile) => void,
): void {
  if (layer.kind === 'image') visitImage(layer, area, visit);
  else if (layer.kind === 'objects') visitObjects(layer, area, tick, visit);
  else if (layer.placed) visitPlaced(layer, layer.placed, area, tick, visit);
  else visitCells(layer, area, tick, visit);
}

/** How far parallax moves a layer in the world, when this area of the world is in view. */
export function parallaxShift({ parallax, parallaxOrigin }: MapLayer, view: Readonly<Rect>): Vector {
  const { x, y } = centreOf(view);
  return { x: (x - parallaxOrigin.x) * (1 - parallax.x), y: (y - parallaxOrigin.y) * (1 - parallax.y) };
}
