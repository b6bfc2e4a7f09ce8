import { colours, type Mask, rect, type Vector } from 'oraksil';
import type { Hitbox } from 'oraksil/browser';
import type { Picture } from '../browser/picture/picture.ts';

const STROKE = { layer: '(overlay)', thickness: 2 };

function isHitbox(value: object): value is Hitbox {
  const has = (...fields: string[]): boolean => fields.every((field) => typeof Reflect.get(value, field) === 'number');
  return has('x', 'y', 'width', 'height') || has('x', 'y', 'radius') || ('radii' in value && has('count'));
}

/** Every rect, circle and swarm in a state. */
export function findHitboxes(value: unknown, seen: Set<object> = new Set()): Hitbox[] {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || seen.has(value)) return [];
  seen.add(value);
  return isHitbox(value) ? [value] : Object.values(value).flatMap((field) => findHitboxes(field, seen));
}

function drawMask(picture: Picture, { width, height, solid }: Mask, at: Vector): void {
  for (let y = 0; y < height; y++) {
    const row = solid.subarray(y * width, (y + 1) * width);
    for (let start = row.indexOf(1); start >= 0; ) {
      const gap = row.indexOf(0, start);
      const end = gap < 0 ? width : gap;
      picture.rect(rect(Math.floor(at.x) + start, Math.floor(at.y) + y, end - start, 1), colours.neon, {
        layer: STROKE.layer,
        alpha: 0.6,
      });
      start = row.indexOf(1, end);
    }
  }
}

export function drawHitboxes(picture: Picture, hitboxes: readonly Hitbox[]): void {
  for (const shape of hitboxes) {
    if ('radii' in shape) {
      for (let index = 0; index < shape.count; index++) {
        const centre = { x: shape.x[index] ?? 0, y: shape.y[index] ?? 0 };
        picture.circle(centre, shape.radii[shape.look[index] ?? 0] ?? 1, colours.lime, STROKE);
      }
    } else if ('mask' in shape) drawMask(picture, shape.mask, shape);
    else if ('width' in shape) picture.rect(shape, colours.lime, STROKE);
    else picture.circle(shape, shape.radius, colours.lime, STROKE);
  }
}
