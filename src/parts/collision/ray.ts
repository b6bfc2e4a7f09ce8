import { distance, normalise, type Rect, rect, union, type Vector } from 'oraksil';
import { cellBox, TILE_SHAPES, type TileGrid, type TileShape } from '../tiles/grid.ts';
import { columnAt, rowAt, shapesAt } from '../tiles/shapes.ts';
import { boxesNear, type CollisionWorld, type Platform, type TileHit, tileHit } from './world.ts';

/** Where a ray was stopped. */
export interface RayHit<P> extends Vector {
  /** Pixels from the ray's start. */
  readonly distance: number;
  /** The way that the surface faces, with length 1. It is zero if the ray starts inside. */
  readonly normal: Vector;
  readonly object: P | TileHit;
}

/** A share of the way along a ray, and the surface that is there. */
interface Entry {
  readonly share: number;
  readonly normal: Vector;
}

const [WHOLE_BOX] = TILE_SHAPES.solid as [TileShape];

/** Cuts the ray by each of the shape's four sides in turn. What is left is inside. */
function entryInto(shape: TileShape, box: Rect, from: Vector, to: Vector): Entry | undefined {
  const topLeft = { x: box.x + shape.left * box.width, y: box.y + shape.topLeft * box.height };
  const bottomRight = { x: box.x + shape.right * box.width, y: box.y + shape.bottom * box.height };
  const sides: [point: Vector, outwards: Vector][] = [
    [topLeft, { x: (shape.topRight - shape.topLeft) * box.height, y: topLeft.x - bottomRight.x }],
    [bottomRight, { x: 0, y: 1 }],
    [topLeft, { x: -1, y: 0 }],
    [bottomRight, { x: 1, y: 0 }],
  ];
  let entry: Entry = { share: 0, normal: { x: 0, y: 0 } };
  let exit = 1;
  for (const [point, normal] of sides) {
    const outside = (from.x - point.x) * normal.x + (from.y - point.y) * normal.y;
    const speed = (to.x - from.x) * normal.x + (to.y - from.y) * normal.y;
    // A ray along an edge belongs to the side that it is on, as for containsPoint, so it cannot slip between two tiles.
    if (speed === 0 && (outside > 0 || (outside === 0 && point === bottomRight))) return undefined;
    if (speed > 0) exit = Math.min(exit, -outside / speed);
    if (speed < 0 && -outside / speed >= entry.share) entry = { share: Math.abs(outside / speed), normal };
  }
  return entry.share < exit ? entry : undefined;
}

/** Looks at the cells that the ray crosses, a column at a time, and stops at the first column that has a hit. */
function firstTile(grid: TileGrid, from: Vector, to: Vector): [Entry, TileHit] | undefined {
  const [firstColumn, lastColumn] = [columnAt(grid, from.x), columnAt(grid, to.x)];
  const yAt = (x: number): number =>
    from.y + (to.y - from.y) * Math.min(Math.max((x - from.x) / (to.x - from.x), 0), 1);
  let first: [Entry, TileHit] | undefined;
  for (let step = 0; step <= Math.abs(lastColumn - firstColumn) && !first; step++) {
    const column = firstColumn + step * Math.sign(lastColumn - firstColumn);
    const left = grid.x + column * grid.tileWidth;
    const heights = to.x === from.x ? [from.y, to.y] : [yAt(left), yAt(left + grid.tileWidth)];
    for (let row = rowAt(grid, Math.min(...heights)); row <= rowAt(grid, Math.max(...heights)); row++) {
      for (const shape of shapesAt(grid, column, row)) {
        const entry = shape.kind === 'solid' && entryInto(shape, cellBox(grid, { column, row }), from, to);
        if (entry && entry.share < (first?.[0].share ?? 1)) first = [entry, tileHit(grid, column, row)];
      }
    }
  }
  return first;
}

/** The first solid thing on the straight line from one point to another. Ladders and one-way things do not stop a ray. */
export function castRay<P extends Platform>(world: CollisionWorld<P>, from: Vector, to: Vector): RayHit<P> | undefined {
  let first: [Entry, P | TileHit] | undefined = world.tiles && firstTile(world.tiles, from, to);
  for (const box of boxesNear(world, union(rect(from.x, from.y, 0, 0), rect(to.x, to.y, 0, 0)))) {
    const entry = !box.oneWay && entryInto(WHOLE_BOX, box, from, to);
    if (entry && entry.share < (first?.[0].share ?? 1)) first = [entry, box];
  }
  if (!first) return undefined;
  const [{ share, normal }, object] = first;
  const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return { ...point, distance: distance(from, point), normal: normalise(normal), object };
}

/** Whether nothing solid lies between two points. */
export function hasLineOfSight(world: CollisionWorld, from: Vector, to: Vector): boolean {
  return castRay(world, from, to) === undefined;
}
