import type { Rect, Vector } from 'oraksil';
import { NONE } from './scripts.ts';
import { removeBullet, type Swarm } from './swarm.ts';
import { type Circle, isWatched, nextWatched } from './watch.ts';

/** Large, but with sides that can still be squared. */
const EVERYWHERE: Rect = { x: -1e150, y: -1e150, width: 2e150, height: 2e150 };

/** The x of a member that is to be removed. It is outside any bounds, so a move removes it. */
export const REMOVED: number = Number.POSITIVE_INFINITY;

/**
 * Moves members from `first` downwards, and stops at one that ends in the watched circle's range or out of bounds.
 * Gives its index, or -1. The loop calls nothing and keeps nothing, so V8 can hold all that it needs in registers.
 */
function moveUntilNearOrOut({ x, y, vx, vy, watch }: Swarm, first: number, bounds: Rect): number {
  const halfWidth = bounds.width / 2;
  const halfHeight = bounds.height / 2;
  const middleX = bounds.x + halfWidth;
  const middleY = bounds.y + halfHeight;
  const mostAcross = halfWidth * halfWidth;
  const mostDown = halfHeight * halfHeight;
  const { x: watchX, y: watchY, range } = watch;
  const near = range * Math.abs(range);
  let index = first | 0;
  for (; index >= 0; index = (index - 1) | 0) {
    const nextX = (x[index] as number) + (vx[index] as number);
    const nextY = (y[index] as number) + (vy[index] as number);
    x[index] = nextX;
    y[index] = nextY;
    if (!((nextX - middleX) * (nextX - middleX) <= mostAcross && (nextY - middleY) * (nextY - middleY) <= mostDown)) {
      x[index] = REMOVED;
      break;
    }
    if ((nextX - watchX) * (nextX - watchX) + (nextY - watchY) * (nextY - watchY) <= near) break;
  }
  return index;
}

/** Moves the first `count` members, and removes those of them that end outside the bounds. */
export function moveMembers(swarm: Swarm, count: number, bounds: Rect = EVERYWHERE, watched?: Circle): void {
  const { x, watch } = swarm;
  const range = watched ? watched.radius + swarm.widest + swarm.reach : -1;
  watch.x = watched?.x ?? 0;
  watch.y = watched?.y ?? 0;
  watch.count = 0;
  for (let index = swarm.count - 1; index >= 0; index--) {
    watch.range = range;
    if (index < count) index = moveUntilNearOrOut(swarm, index, bounds);
    if (index < 0) break;
    // A removed member's index is listed too, because another member takes that index.
    watch.members[watch.count++] = index;
    if (index < count && x[index] === REMOVED) removeBullet(swarm, index);
  }
  watch.range = range;
}

/**
 * Moves every member one tick, and removes those whose centres leave `bounds`. For patterns, use `stepSwarm`.
 * `watch` changes no result: it makes `findHit` quicker within that circle, until a member is added or removed.
 */
export function moveSwarm(swarm: Swarm, bounds?: Rect, watch?: Circle): void {
  swarm.unmoved = swarm.fired;
  moveMembers(swarm, swarm.count, bounds, watch);
}

/** The next member that may be close enough to touch a circle, or an index past the last. */
function nextNear(swarm: Swarm, centre: Vector, radius: number, from: number): number {
  const { x, y, count, watch } = swarm;
  const near = radius + swarm.widest + swarm.reach;
  if (isWatched(watch, centre, near)) return nextWatched(watch, from);
  const { x: centreX, y: centreY } = centre;
  const most = near * near;
  let index = Math.max(from, 0) | 0;
  for (; index < count; index++) {
    const dx = (x[index] as number) - centreX;
    const dy = (y[index] as number) - centreY;
    if (dx * dx + dy * dy <= most) break;
  }
  return index;
}

/**
 * The first member, from index `from` on, that touched a circle at any point of its last move, or -1.
 * The whole move is tested, so no speed passes through. It is worked out from the velocity, so steer before moving.
 * A member that left the bounds in that move is gone, so keep them one move outside whatever can be hit.
 */
export function findHit(swarm: Swarm, centre: Vector, radius: number, from = 0): number {
  const { x, y, vx, vy, count, serial, look, radii } = swarm;
  for (
    let index = nextNear(swarm, centre, radius, from);
    index < count;
    index = nextNear(swarm, centre, radius, index + 1)
  ) {
    const dx = (x[index] as number) - centre.x;
    const dy = (y[index] as number) - centre.y;
    const stepX = vx[index] as number;
    const stepY = vy[index] as number;
    const stepSquared = stepX * stepX + stepY * stepY;
    const hasMoved = stepSquared > 0 && (serial[index] as number) < swarm.unmoved;
    const back = hasMoved ? Math.min(Math.max((dx * stepX + dy * stepY) / stepSquared, 0), 1) : 0;
    const gapX = dx - stepX * back;
    const gapY = dy - stepY * back;
    const touch = radius + (radii[look[index] as number] ?? 0);
    if (gapX * gapX + gapY * gapY < touch * touch) return index;
  }
  return NONE;
}
