import { colours, type Mask, type Run, rect, type Vector } from 'oraksil';
import type { Hitbox } from 'oraksil/browser';
import type { DrawList } from '../browser/draw/draw-list.ts';
import { isObject } from '../core/play/plain-data.ts';

const STROKE = { layer: '(overlay)', thickness: 2 };

function isHitbox(value: object): value is Hitbox {
  const has = (...fields: string[]): boolean => fields.every((field) => typeof Reflect.get(value, field) === 'number');
  return has('x', 'y', 'width', 'height') || has('x', 'y', 'radius') || ('radii' in value && has('count'));
}

/** Every rect, circle and swarm in a state. */
function findHitboxes(value: unknown, seen: Set<object> = new Set()): Hitbox[] {
  if (!isObject(value) || ArrayBuffer.isView(value) || seen.has(value)) return [];
  seen.add(value);
  return isHitbox(value) ? [value] : Object.values(value).flatMap((field) => findHitboxes(field, seen));
}

function drawMask(drawList: DrawList, { width, height, solid }: Mask, at: Vector): void {
  for (let y = 0; y < height; y++) {
    const row = solid.subarray(y * width, (y + 1) * width);
    for (let start = row.indexOf(1); start >= 0; ) {
      const gap = row.indexOf(0, start);
      const end = gap < 0 ? width : gap;
      drawList.rect(rect(Math.floor(at.x) + start, Math.floor(at.y) + y, end - start, 1), colours.neon, {
        layer: STROKE.layer,
        alpha: 0.6,
      });
      start = row.indexOf(1, end);
    }
  }
}

/** Draws the view's own hitboxes, or else every shape in the state. */
export function drawHitboxes(drawList: DrawList, { state, tuning }: Run): void {
  const hitboxes = drawList.view.workshop?.hitboxes?.(state, tuning) ?? findHitboxes(state);
  for (const shape of hitboxes) {
    if ('radii' in shape) {
      for (let index = 0; index < shape.count; index++) {
        const centre = { x: shape.x[index] ?? 0, y: shape.y[index] ?? 0 };
        drawList.circle(centre, shape.radii[shape.look[index] ?? 0] ?? 1, colours.lime, STROKE);
      }
    } else if ('mask' in shape) drawMask(drawList, shape.mask, shape);
    else if ('width' in shape) drawList.rect(shape, colours.lime, STROKE);
    else drawList.circle(shape, shape.radius, colours.lime, STROKE);
  }
}
