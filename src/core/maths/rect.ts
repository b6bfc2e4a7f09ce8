import { clamp } from './numbers.ts';
import type { Vector } from './vector.ts';

export interface Size {
  width: number;
  height: number;
}

/** A box by its top-left corner. Unlike Pygame's, it holds floats. Any object with these fields is one. */
export interface Rect extends Vector, Size {}

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function centredAt(centre: Vector, size: Size): Rect {
  return rect(centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height);
}

/** The box whose bottom centre is at `feet`. */
export function standingAt(feet: Vector, size: Size): Rect {
  return rect(feet.x - size.width / 2, feet.y - size.height, size.width, size.height);
}

export function centreOf(box: Rect): Vector {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Whether two boxes share area. Touching edges and empty boxes do not. */
export function overlaps(a: Rect, b: Rect): boolean {
  return (
    Math.max(a.x, b.x) < Math.min(a.x + a.width, b.x + b.width) &&
    Math.max(a.y, b.y) < Math.min(a.y + a.height, b.y + b.height)
  );
}

/** The left and top edges are inside; the right and bottom edges are not. */
export function containsPoint(box: Rect, point: Vector): boolean {
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y && point.y < box.y + box.height;
}

/** The area that two boxes share, if they share any. */
export function intersection(a: Rect, b: Rect): Rect | undefined {
  if (!overlaps(a, b)) return undefined;
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return rect(x, y, Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y);
}

/** The smallest box around both. */
export function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return rect(x, y, Math.max(a.x + a.width, b.x + b.width) - x, Math.max(a.y + a.height, b.y + b.height) - y);
}

/** The smallest box that holds all of the points. */
export function boxAround(points: readonly Vector[]): Rect {
  let { x: left, y: top } = points[0] ?? { x: 0, y: 0 };
  let [right, bottom] = [left, top];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return rect(left, top, right - left, bottom - top);
}

/** A copy that is this much wider and taller about the same centre. Negative amounts shrink it. */
export function inflate(box: Rect, wider: number, taller: number = wider): Rect {
  return rect(box.x - wider / 2, box.y - taller / 2, box.width + wider, box.height + taller);
}

/** Moves `box`, in place, to lie inside `bounds`. Along an axis where it cannot fit, it is centred. */
export function keepInside(box: Rect, bounds: Rect): void {
  const fit = (at: number, start: number, room: number): number =>
    room < 0 ? start + room / 2 : clamp(at, start, start + room);
  box.x = fit(box.x, bounds.x, bounds.width - box.width);
  box.y = fit(box.y, bounds.y, bounds.height - box.height);
}
