import { Mistake, type Rect, type Vector } from 'oraksil';
import type { PatternBook } from './compile.ts';
import { createScripts, MEMBER, NONE, type Scripts } from './scripts.ts';

/**
 * Thousands of round things as parallel arrays, in which members 0 to `count` - 1 are live.
 * Read the arrays freely, and change them through the swarm's functions.
 */
export interface Swarm {
  count: number;
  /** How many have ever been added. */
  fired: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Pixels a tick. */
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  /** Which picture and which radius each has. */
  readonly look: Uint8Array;
  /** The game's own note on each, such as "grazed". It starts at 0, and may be written. */
  readonly mark: Uint8Array;
  /** The value of `fired` when each was added. Indices change as members go; this does not. */
  readonly serial: Float64Array;
  readonly radii: readonly number[];
  /** For the engine: where each member's script starts in `scripts.memory`, or `NONE`. */
  readonly script: Int32Array;
  /** For the engine. */
  readonly scripts: Scripts;
  /** For the engine: the largest radius. */
  readonly widest: number;
  /** For the engine: no member's last move was longer than this. */
  reach: number;
  /** For the engine: members with this serial or a later one have not moved yet. */
  unmoved: number;
}

export interface SwarmPlan {
  /** The most members at once. Further shots are dropped. */
  readonly capacity: number;
  /** The radius of each look, in pixels. A look that is not listed is a point. */
  readonly radii?: readonly number[];
  /** The patterns that will fire into the swarm, if any. */
  readonly patterns?: PatternBook;
  /** The most members that may be running actions at once. Default: the capacity. */
  readonly scripted?: number;
}

const LARGEST_CAPACITY = 1_000_000;

export function createSwarm({ capacity, radii = [], patterns, scripted = capacity }: SwarmPlan): Swarm {
  for (const [name, size] of Object.entries({ capacity, scripted })) {
    if (!Number.isInteger(size) || size < 0 || size > LARGEST_CAPACITY) {
      throw new Mistake(`A swarm's "${name}" must be a whole number from 0 to ${LARGEST_CAPACITY}, not ${size}.`);
    }
  }
  return {
    count: 0,
    fired: 0,
    x: new Float64Array(capacity),
    y: new Float64Array(capacity),
    vx: new Float64Array(capacity),
    vy: new Float64Array(capacity),
    look: new Uint8Array(capacity),
    mark: new Uint8Array(capacity),
    serial: new Float64Array(capacity),
    radii: [...radii],
    script: new Int32Array(capacity),
    scripts: createScripts(patterns ? scripted : 0, patterns?.bulletStride ?? 0),
    widest: Math.max(0, ...radii),
    reach: 0,
    unmoved: 0,
  };
}

/** Takes the next free index, or gives -1. The caller sets the place and the velocity. */
export function claimMember(swarm: Swarm, look: number): number {
  if (swarm.count === swarm.x.length) return NONE;
  const index = swarm.count++;
  swarm.look[index] = look;
  swarm.mark[index] = 0;
  swarm.serial[index] = swarm.fired++;
  swarm.script[index] = NONE;
  return index;
}

/** Call after a member's velocity changes, so that `findHit` looks far enough. */
export function widenReach(swarm: Swarm, index: number): void {
  const stride = Math.abs(swarm.vx[index] as number) + Math.abs(swarm.vy[index] as number);
  if (stride > swarm.reach) swarm.reach = stride;
}

/** Adds a member that flies straight, and gives its index, or -1 if the swarm is full. */
export function addBullet(swarm: Swarm, at: Vector, velocity: Vector, look = 0): number {
  const index = claimMember(swarm, look);
  if (index === NONE) return NONE;
  swarm.x[index] = at.x;
  swarm.y[index] = at.y;
  steerBullet(swarm, index, velocity.x, velocity.y);
  return index;
}

/** Sets a member's velocity. One that is running actions takes it back when they next steer it. */
export function steerBullet(swarm: Swarm, index: number, vx: number, vy: number): void {
  swarm.vx[index] = vx;
  swarm.vy[index] = vy;
  widenReach(swarm, index);
}

/** Removes a member. The last one takes its index, so look at that index again, or loop backwards. */
export function removeBullet(swarm: Swarm, index: number): void {
  if (!(index >= 0 && index < swarm.count)) return;
  const { x, y, vx, vy, look, mark, serial, script, scripts } = swarm;
  const last = --swarm.count;
  const ended = script[index] as number;
  const moved = script[last] as number;
  if (moved !== NONE) scripts.memory[moved + MEMBER] = index;
  if (ended !== NONE) scripts.memory[ended + MEMBER] = NONE;
  x[index] = x[last] as number;
  y[index] = y[last] as number;
  vx[index] = vx[last] as number;
  vy[index] = vy[last] as number;
  look[index] = look[last] as number;
  mark[index] = mark[last] as number;
  serial[index] = serial[last] as number;
  script[index] = moved;
}

export function clearSwarm(swarm: Swarm): void {
  swarm.count = 0;
  swarm.scripts.count = 0;
  swarm.reach = 0;
}

const EVERYWHERE: Rect = { x: -1e300, y: -1e300, width: 2e300, height: 2e300 };

/** Moves the first `count` members, and removes those of them that end outside the bounds. */
export function moveMembers(swarm: Swarm, count: number, bounds: Rect = EVERYWHERE): void {
  const { x, y, vx, vy } = swarm;
  const halfWidth = bounds.width / 2;
  const halfHeight = bounds.height / 2;
  const middleX = bounds.x + halfWidth;
  const middleY = bounds.y + halfHeight;
  let index = count - 1;
  while (index >= 0) {
    // The inner loop calls nothing, which lets the engine keep the arrays in registers.
    for (; index >= 0; index--) {
      const nextX = (x[index] as number) + (vx[index] as number);
      const nextY = (y[index] as number) + (vy[index] as number);
      x[index] = nextX;
      y[index] = nextY;
      if (!(Math.abs(nextX - middleX) <= halfWidth && Math.abs(nextY - middleY) <= halfHeight)) break;
    }
    removeBullet(swarm, index--);
  }
}

/** Moves every member one tick, and removes those whose centres leave `bounds`. For patterns, use `stepSwarm`. */
export function moveSwarm(swarm: Swarm, bounds?: Rect): void {
  swarm.unmoved = swarm.fired;
  moveMembers(swarm, swarm.count, bounds);
}

/**
 * The next member in a square round `centre`, or the count. Nearly all are far to one side, so they are passed four at a
 * time by their x alone, in a function small enough for the engine to keep it all in registers.
 */
function nextNear({ x, y, count }: Swarm, { x: centreX, y: centreY }: Vector, near: number, from: number): number {
  for (let index = Math.max(from, 0) | 0; index < count; index++) {
    while (
      index + 4 < count &&
      Math.abs((x[index] as number) - centreX) > near &&
      Math.abs((x[index + 1] as number) - centreX) > near &&
      Math.abs((x[index + 2] as number) - centreX) > near &&
      Math.abs((x[index + 3] as number) - centreX) > near
    ) {
      index += 4;
    }
    if (Math.abs((x[index] as number) - centreX) <= near && Math.abs((y[index] as number) - centreY) <= near)
      return index;
  }
  return count;
}

/**
 * The first member, from index `from` on, that touched a circle at any point of its last move, or -1.
 * The whole move is tested, so no speed passes through.
 */
export function findHit(swarm: Swarm, centre: Vector, radius: number, from = 0): number {
  const { x, y, vx, vy, count, serial, look, radii } = swarm;
  const near = radius + swarm.widest + swarm.reach;
  for (
    let index = nextNear(swarm, centre, near, from);
    index < count;
    index = nextNear(swarm, centre, near, index + 1)
  ) {
    const dx = (x[index] as number) - centre.x;
    const dy = (y[index] as number) - centre.y;
    const stepX = vx[index] as number;
    const stepY = vy[index] as number;
    const stride = stepX * stepX + stepY * stepY;
    const hasMoved = stride > 0 && (serial[index] as number) < swarm.unmoved;
    const back = hasMoved ? Math.min(Math.max((dx * stepX + dy * stepY) / stride, 0), 1) : 0;
    const gapX = dx - stepX * back;
    const gapY = dy - stepY * back;
    const touch = radius + (radii[look[index] as number] ?? 0);
    if (gapX * gapX + gapY * gapY < touch * touch) return index;
  }
  return NONE;
}
