import { clamp, lerp, type Vector } from 'oraksil';
import { boxAround } from '../../../core/maths/rect.ts';
import type { TileShape } from '../../tiles/grid.ts';

/** A corner that was placed by hand may be this share of a cell away from where it was meant to be. */
const SLACK = 1 / 16;

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= SLACK;
}

/** The top's height at the left and at the right, if the outline has upright sides, a level bottom and a straight top. */
function slopeOf(corners: readonly Vector[], isLine: boolean): [number, number] | undefined {
  const { x: left, y: top, width, height } = boxAround(corners);
  if (width <= 2 * SLACK) return [top, top];
  const sides = [left, left + width].map((side) => boxAround(corners.filter(({ x }) => isNear(x, side))));
  const [topLeft = 0, topRight = 0] = sides.map(({ y }) => y);
  const isOnEdge = ({ x, y }: Vector): boolean =>
    isNear(x, left) ||
    isNear(x, left + width) ||
    isNear(y, top + height) ||
    isNear(y, lerp(topLeft, topRight, (x - left) / width));
  const standsLevel = isLine || sides.every((side) => isNear(side.y + side.height, top + height));
  const reachesTop = isNear(Math.min(topLeft, topRight), top);
  return standsLevel && reachesTop && corners.every(isOnEdge) ? [topLeft, topRight] : undefined;
}

/**
 * The shape for an outline whose corners are shares of a cell. What cannot be a shape becomes the box around it, and what
 * is outside the cell is cut off. A line has no inside, so it is the top of a shape that reaches the cell's bottom.
 */
export function shapeOfOutline(
  corners: readonly Vector[],
  kind: TileShape['kind'],
  isLine: boolean,
): { shape: TileShape | undefined; isExact: boolean } {
  const { x, y, width, height } = boxAround(corners);
  const slope = slopeOf(corners, isLine);
  const [topLeft, topRight] = slope ?? [y, y];
  const left = clamp(x, 0, 1);
  const right = clamp(x + width, 0, 1);
  const bottom = isLine ? 1 : clamp(y + height, 0, 1);
  const topAt = (at: number): number => clamp(lerp(topLeft, topRight, (at - x) / width), 0, bottom);
  const shape = { kind, left, right, topLeft: topAt(left), topRight: topAt(right), bottom };
  const hasArea = right > left && Math.min(shape.topLeft, shape.topRight) < bottom;
  const isInside = Math.min(x, y) >= -SLACK && Math.max(x + width, y + height) <= 1 + SLACK;
  return { shape: hasArea ? shape : undefined, isExact: hasArea && isInside && slope !== undefined };
}
