import { clamp, hypot, lerp } from 'oraksil';

/** An area of a figure, in art pixels from the figure's centre. */
export interface Shape {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  has(x: number, y: number): boolean;
}

export function oval(x: number, y: number, across: number, down = across): Shape {
  const has = (atX: number, atY: number): boolean => hypot((atX - x) / across, (atY - y) / down) <= 1;
  return { left: x - across, top: y - down, right: x + across, bottom: y + down, has };
}

export function box(left: number, top: number, right: number, bottom: number): Shape {
  return { left, top, right, bottom, has: (x, y) => x > left && x < right && y > top && y < bottom };
}

/** A rounded stroke that may taper. */
export function limb(
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  radius: number,
  endRadius = radius,
): Shape {
  const dx = toX - fromX;
  const dy = toY - fromY;
  const widest = Math.max(radius, endRadius);
  return {
    left: Math.min(fromX, toX) - widest,
    top: Math.min(fromY, toY) - widest,
    right: Math.max(fromX, toX) + widest,
    bottom: Math.max(fromY, toY) + widest,
    has(x, y): boolean {
      const along = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy), 0, 1);
      return hypot(x - fromX - dx * along, y - fromY - dy * along) <= lerp(radius, endRadius, along);
    },
  };
}

function crossingsAt(xs: readonly number[], ys: readonly number[], y: number): number[] {
  const crossings = [];
  for (let one = 0, other = xs.length - 1; one < xs.length; other = one++) {
    const oneY = ys[one] ?? 0;
    const otherY = ys[other] ?? 0;
    if (oneY > y !== otherY > y) crossings.push(lerp(xs[one] ?? 0, xs[other] ?? 0, (y - oneY) / (otherY - oneY)));
  }
  return crossings;
}

/** Takes its corners as x, y, x, y and so on. */
export function polygon(...corners: number[]): Shape {
  const xs = corners.filter((_, index) => index % 2 === 0);
  const ys = corners.filter((_, index) => index % 2 === 1);
  // Figures ask row by row, so the edges that cross a row are found once.
  let row = Number.NEGATIVE_INFINITY;
  let crossings: number[] = [];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
    has(x, y): boolean {
      if (y !== row) crossings = crossingsAt(xs, ys, y);
      row = y;
      let isInside = false;
      for (let index = 0; index < crossings.length; index++) isInside = isInside !== x < (crossings[index] ?? 0);
      return isInside;
    },
  };
}

export function joined(...shapes: Shape[]): Shape {
  return {
    left: Math.min(...shapes.map(({ left }) => left)),
    top: Math.min(...shapes.map(({ top }) => top)),
    right: Math.max(...shapes.map(({ right }) => right)),
    bottom: Math.max(...shapes.map(({ bottom }) => bottom)),
    has(x, y): boolean {
      for (const shape of shapes) {
        if (y >= shape.top && y <= shape.bottom && x >= shape.left && x <= shape.right && shape.has(x, y)) return true;
      }
      return false;
    },
  };
}

export function without(shape: Shape, hole: Shape): Shape {
  return { ...shape, has: (x, y) => shape.has(x, y) && !hole.has(x, y) };
}

/** A shape and its mirror image. */
export function pair(shape: Shape): Shape[] {
  return [{ ...shape, left: -shape.right, right: -shape.left, has: (x, y) => shape.has(-x, y) }, shape];
}
