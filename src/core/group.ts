import { overlaps, type Rect } from './maths/rect.ts';
import { distance, type Vector } from './maths/vector.ts';

/** The first member of a group that shares area with `target`. */
export function firstOverlap<T extends Rect>(target: Rect, group: readonly T[]): T | undefined {
  return group.find((member) => overlaps(target, member));
}

/** The member whose `x` and `y` are nearest to a point, and no further than `range`. Of equally near ones, the first. */
export function nearest<T extends Vector>(point: Vector, group: readonly T[], range = Infinity): T | undefined {
  let found: T | undefined;
  let least = Infinity;
  for (const member of group) {
    const gap = distance(point, member);
    if (gap > range || gap >= least) continue;
    found = member;
    least = gap;
  }
  return found;
}

/** Removes members in place and keeps the order of the rest. `isGone` sees each member once, and may update it. */
export function removeWhere<T>(group: T[], isGone: (member: T) => boolean): void {
  let keptCount = 0;
  for (const member of group) {
    if (!isGone(member)) group[keptCount++] = member;
  }
  group.length = keptCount;
}
