import { GameError, type Vector } from 'oraksil';
import type { CompiledPatterns } from './compile.ts';
import type { SwarmInternals } from './internal.ts';
import { createScripts, MEMBER, NONE } from './scripts.ts';
import { createWatch, invalidateWatch } from './watch.ts';

/**
 * Thousands of bullets, or other circles, as parallel arrays, in which members 0 to `count` - 1 are live.
 * Read the arrays freely, and change them through the swarm's functions.
 */
export interface Swarm extends SwarmInternals {
  count: number;
  /** How many have ever been added. */
  fired: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Pixels a tick. */
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  /** The kind of each: an index into the sprite's frames, and into `radii`. */
  readonly look: Uint8Array;
  /** The game's own flag on each, such as "grazed". It starts at 0, and may be written. */
  readonly mark: Uint8Array;
  /** The value of `fired` when each was added. Indices change as members go; this does not. */
  readonly serial: Float64Array;
  readonly radii: readonly number[];
}

export interface SwarmSettings {
  /** The most members at once. Further shots are dropped. */
  readonly capacity: number;
  /** The radius of each look, in pixels. A look that is not listed is a point. */
  readonly radii?: readonly number[];
  /** The patterns that will fire into the swarm, if any. */
  readonly patterns?: CompiledPatterns;
  /** The most members that may be running actions at once. Default: the capacity. */
  readonly scripted?: number;
}

const LARGEST_CAPACITY = 1_000_000;

export function createSwarm({ capacity, radii = [], patterns, scripted = capacity }: SwarmSettings): Swarm {
  for (const [name, size] of Object.entries({ capacity, scripted })) {
    if (!Number.isInteger(size) || size < 0 || size > LARGEST_CAPACITY) {
      throw new GameError(`A swarm's "${name}" must be a whole number from 0 to ${LARGEST_CAPACITY}, not ${size}.`);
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
    watch: createWatch(capacity),
  };
}

/** Takes the next free index, or gives -1. The caller sets the position and the velocity. */
export function allocateMember(swarm: Swarm, look: number): number {
  if (swarm.count === swarm.x.length) return NONE;
  const index = swarm.count++;
  invalidateWatch(swarm.watch);
  swarm.look[index] = look;
  swarm.mark[index] = 0;
  swarm.serial[index] = swarm.fired++;
  swarm.script[index] = NONE;
  return index;
}

/** Call after a member's velocity changes, so that `findHit` looks far enough. */
export function updateReach(swarm: Swarm, index: number): void {
  const stepLength = Math.abs(swarm.vx[index] as number) + Math.abs(swarm.vy[index] as number);
  if (stepLength > swarm.reach) swarm.reach = stepLength;
}

/** Adds a member that flies straight, and gives its index, or -1 if the swarm is full. */
export function addBullet(swarm: Swarm, at: Vector, velocity: Vector, look = 0): number {
  const index = allocateMember(swarm, look);
  if (index === NONE) return NONE;
  swarm.x[index] = at.x;
  swarm.y[index] = at.y;
  steerBullet(swarm, index, velocity.x, velocity.y);
  return index;
}

/** Sets a member's velocity. One that is running actions loses it when they next steer it. */
export function steerBullet(swarm: Swarm, index: number, vx: number, vy: number): void {
  swarm.vx[index] = vx;
  swarm.vy[index] = vy;
  updateReach(swarm, index);
}

/** Removes a member. The last one takes its index, so look at that index again, or loop backwards. */
export function removeBullet(swarm: Swarm, index: number): void {
  if (!(index >= 0 && index < swarm.count)) return;
  invalidateWatch(swarm.watch);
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
