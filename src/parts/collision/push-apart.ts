import { centreOf, type Rect, type Vector } from 'oraksil';
import { overlappingPairs } from './spatial-index.ts';
import { slideBox } from './top-down.ts';
import type { CollisionWorld } from './world.ts';

/** Pushes two boxes apart along an axis, and says whether walls stopped both. */
function push(first: Rect, second: Rect, axis: keyof Vector, speed: number, world: CollisionWorld): boolean {
  const step = centreOf(second)[axis] < centreOf(first)[axis] ? -speed : speed;
  const stops = [first, second].map(
    (box) => slideBox(box, { x: 0, y: 0, [axis]: box === first ? -step : step }, world)[axis],
  );
  return stops.every(Boolean);
}

/**
 * Slides each two boxes that overlap `speed` pixels away from each other, and never into a wall. Call it on every tick, so
 * that enemies which follow one path do not become one.
 */
export function pushApart(boxes: readonly Rect[], world: CollisionWorld, speed: number): void {
  for (const [first, second] of overlappingPairs(boxes)) {
    const [from, to] = [centreOf(first), centreOf(second)];
    const isAcross = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
    // Where a corridor is too narrow for two, they part along it instead.
    if (push(first, second, isAcross ? 'x' : 'y', speed, world))
      push(first, second, isAcross ? 'y' : 'x', speed, world);
  }
}
