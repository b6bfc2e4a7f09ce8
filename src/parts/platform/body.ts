import { type Rect, type Size, standingAt, type Vector } from 'oraksil';
import type { Platform } from '../collision/world.ts';

/** Something that runs and jumps. Its position is its feet: the middle of its bottom edge. */
export interface Body extends Vector {
  vx: number;
  vy: number;
  halfWidth: number;
  height: number;
  grounded: boolean;
  /** Whether it is in a jump of its own, which the button can cut short or draw out. */
  leaping: boolean;
  /** Ticks left in which it may still jump after leaving a ledge. */
  coyote: number;
  /** Ticks left in which an early press still counts. */
  buffer: number;
  /** Whether it is on a ladder. */
  climbing?: boolean;
  /** The side of the wall that it can jump from, -1 or 1, and for how many more ticks. */
  wallSide?: number;
  wallTicks?: number;
  /** Ticks left after a wall jump in which it cannot be steered. */
  lockedTicks?: number;
  /** The sideways speed that it took from a lift, and keeps until it lands or meets a wall. */
  liftVx?: number;
  /** The steepness of the tile that it stands on. */
  floorSlope?: number;
}

/** How a body moves, in pixels and ticks. A tuning table with these names is one. What is left out is off. */
export interface BodyFeel {
  readonly gravity: number;
  readonly jumpSpeed: number;
  /** Speed gained each tick while steering. Leave it out, with `friction`, to set `vx` yourself. */
  readonly acceleration?: number;
  /** The share of `vx` added to it each tick: from -1 to 0. */
  readonly friction?: number;
  /** A sideways speed below this is no speed. */
  readonly deadZone?: number;
  /** Letting go of the button slows the rise to this. */
  readonly jumpCut?: number;
  /** For how many ticks after leaving a ledge a jump still works. */
  readonly coyoteTicks?: number;
  /** How many ticks too early a jump may be pressed. */
  readonly bufferTicks?: number;
  /** Slower than this up or down, with the button held, gravity is multiplied by `apexGravity`. */
  readonly apexSpeed?: number;
  readonly apexGravity?: number;
  /** The fastest fall. */
  readonly terminalSpeed?: number;
  /** Moves are rounded to this many parts of a pixel. A power of two keeps them exact however far the world goes. */
  readonly subpixels?: number;
  /** Pixels a tick on a ladder. */
  readonly climbSpeed?: number;
  /** The highest step among tiles that it walks up or down without a jump. */
  readonly stepHeight?: number;
  /** The fastest fall while it presses against a wall. */
  readonly wallSlideSpeed?: number;
  /** The sideways speed of a jump from a wall. */
  readonly wallJumpSpeed?: number;
  /** For how many ticks after that it cannot be steered, so that it gets clear of the wall. */
  readonly wallJumpTicks?: number;
  /** The share of a moving platform's speed that a jump from it keeps, from 0 to 1. */
  readonly liftShare?: number;
}

/** What the player asks of a body in one tick. */
export interface BodyIntent {
  /** -1 is left and 1 is right. */
  readonly steer: number;
  readonly jumpPressed: boolean;
  readonly jumpHeld: boolean;
  /** -1 is up a ladder and 1 is down. */
  readonly climb?: number;
  /** Falls through one-way tiles and platforms. */
  readonly drop?: boolean;
}

/** What happened to a body in one tick. */
export interface BodyContact<P extends Platform = Platform> {
  jumped: boolean;
  /** Whether it came down on `floor` from the air. */
  landed: boolean;
  floor: P | undefined;
  wall: P | undefined;
  ceiling: P | undefined;
  /** Whether platforms on opposite sides left it no room. It stays against the slower one, and the other goes into it. */
  crushed?: boolean;
}

/** A body at rest. It finds the ground on its first step. */
export function bodyAt(feet: Vector, size: Size): Body {
  const { x, y } = feet;
  const { width, height } = size;
  return { x, y, vx: 0, vy: 0, halfWidth: width / 2, height, grounded: false, leaping: false, coyote: 0, buffer: 0 };
}

/** The box that a body fills, for `overlaps`. */
export function bodyBox(body: Body): Rect {
  return standingAt(body, { width: 2 * body.halfWidth, height: body.height });
}

/** Throws a body upwards, as a spring does. The jump button cannot cut it short. */
export function launchBody(body: Body, speed: number): void {
  body.vy = -speed;
  body.grounded = false;
  body.leaping = false;
  body.coyote = 0;
  if (body.climbing) body.climbing = false;
}
