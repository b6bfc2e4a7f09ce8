import type { Vector } from 'oraksil';

export interface Circle extends Vector {
  readonly radius: number;
}

/** The members that a move found near one position, so that looking for hits there takes no second pass over them all. */
export interface Watch extends Vector {
  /** Every member whose centre is within this of the position is listed. Below 0 when the list is out of date. */
  range: number;
  count: number;
  /** Indices, highest first. Some may be of members that are further off, or gone. */
  readonly members: Int32Array;
}

export function createWatch(capacity: number): Watch {
  return { x: 0, y: 0, range: -1, count: 0, members: new Int32Array(capacity) };
}

/** Call when a member is added or removed. */
export function invalidateWatch(watch: Watch): void {
  watch.range = -1;
}

/** Whether the list holds every member within `near` of a centre. */
export function isWatched({ x, y, range }: Watch, centre: Vector, near: number): boolean {
  return Math.abs(centre.x - x) + Math.abs(centre.y - y) + near <= range;
}

/** The lowest listed index that is `from` or more. If there is none, it is past the end of the swarm. */
export function nextWatched({ count, members }: Watch, from: number): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((members[middle] as number) >= from) low = middle + 1;
    else high = middle;
  }
  return low > 0 ? (members[low - 1] as number) : members.length;
}
