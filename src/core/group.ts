import { overlaps, type Rect } from './maths/rect.ts';

/** The first member of a group that shares area with `target`. */
export function firstOverlap<T extends Rect>(target: Rect, group: readonly T[]): T | undefined {
  return group.find((member) => overlaps(target, member));
}

/** Removes members in place and keeps the order of the rest. `isGone` sees each member once, and may update it. */
export function removeWhere<T>(group: T[], isGone: (member: T) => boolean): void {
  let keptCount = 0;
  for (const member of group) {
    if (!isGone(member)) group[keptCount++] = member;
  }
  group.length = keptCount;
}
