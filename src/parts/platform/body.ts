import type { Rect, Size, Vector } from 'oraksil';
import { Gap, TOUCH } from './gap.ts';

/** Something that runs and jumps. Its place is its feet: the middle of its bottom edge. */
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
}

/** Something to stand on. Move it before the body, and say in `vx` and `vy` how far it went in this tick. */
export interface Platform extends Rect {
  /** Whether a body passes through it from below and from the sides. */
  readonly oneWay?: boolean;
  readonly vx?: number;
  readonly vy?: number;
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
}

/** What the player asks of a body in one tick. */
export interface BodyIntent {
  /** -1 is left and 1 is right. */
  readonly steer: number;
  readonly jumpPressed: boolean;
  readonly jumpHeld: boolean;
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

/** Throws a body upwards, as a spring does. The jump button cannot cut it short. */
export function launchBody(body: Body, speed: number): void {
  body.vy = -speed;
  body.grounded = false;
  body.leaping = false;
  body.coyote = 0;
}

/**
 * Moves a body for one tick: `v += a`, then `position += v + a / 2`, across and then down. Both moves are swept, so no
 * speed passes through anything. With `wrapWidth`, platforms repeat at that interval, and a body on the seam meets those
 * on both sides.
 */
export function stepBody<P extends Platform>(
  body: Body,
  intent: BodyIntent,
  platforms: readonly P[],
  feel: BodyFeel,
  wrapWidth = 0,
): BodyContact<P> {
  const jumped = jump(body, intent, feel);
  const contact: BodyContact<P> = {
    jumped,
    landed: false,
    floor: undefined,
    wall: undefined,
    ceiling: undefined,
    crushed: false,
  };
  const ridden = body.grounded ? platforms.find((platform) => isRiding(body, platform, wrapWidth)) : undefined;
  moveAcross(body, rounded(run(body, intent, feel), feel) + (ridden?.vx ?? 0), platforms, wrapWidth, contact);
  moveDown(body, rounded(fall(body, intent, feel), feel) + Math.max(0, ridden?.vy ?? 0), platforms, wrapWidth, contact);

  contact.landed = contact.floor !== undefined && !body.grounded;
  body.grounded = contact.floor !== undefined;
  if (body.grounded) {
    body.leaping = false;
    body.coyote = feel.coyoteTicks ?? 0;
  }
  return contact;
}

/** The longest flight that `jumpArc` follows, in ticks, so that a world without gravity still gets an answer. */
const LONGEST_ARC = 600;

/**
 * The height of a body's feet after each tick of a fully held jump, until they are `depth` below where they began.
 * Level generators use it to know what can be reached. With `launchSpeed`, it follows a launch instead.
 */
export function jumpArc(feel: BodyFeel, depth = 0, launchSpeed?: number): number[] {
  const body = { ...bodyAt({ x: 0, y: 0 }, { width: 0, height: 0 }), grounded: true };
  if (launchSpeed !== undefined) launchBody(body, launchSpeed);
  const heights: number[] = [];
  do {
    stepBody(body, { steer: 0, jumpPressed: body.grounded, jumpHeld: true }, [], feel);
    heights.push(-body.y);
  } while (body.y < depth && heights.length < LONGEST_ARC);
  return heights;
}

function jump(body: Body, intent: BodyIntent, feel: BodyFeel): boolean {
  if (body.leaping && !intent.jumpHeld) body.vy = Math.max(body.vy, -(feel.jumpCut ?? feel.jumpSpeed));
  body.buffer = intent.jumpPressed ? (feel.bufferTicks ?? 0) + 1 : Math.max(0, body.buffer - 1);
  if (body.buffer === 0 || !(body.grounded || body.coyote > 0)) {
    if (!body.grounded && body.coyote > 0) body.coyote--;
    return false;
  }
  launchBody(body, feel.jumpSpeed);
  body.leaping = true;
  body.buffer = 0;
  return true;
}

/** Changes the sideways speed, and gives the distance to move. */
function run(body: Body, intent: BodyIntent, feel: BodyFeel): number {
  const push = intent.steer * (feel.acceleration ?? 0) + body.vx * (feel.friction ?? 0);
  body.vx += push;
  if (Math.abs(body.vx) < (feel.deadZone ?? 0)) body.vx = 0;
  return body.vx + push / 2;
}

/** Changes the downward speed, and gives the distance to move. */
function fall(body: Body, intent: BodyIntent, feel: BodyFeel): number {
  const isAtApex = body.leaping && intent.jumpHeld && Math.abs(body.vy) < (feel.apexSpeed ?? 0);
  const gravity = feel.gravity * (isAtApex ? (feel.apexGravity ?? 1) : 1);
  const terminalSpeed = feel.terminalSpeed ?? Number.POSITIVE_INFINITY;
  body.vy = Math.min(body.vy + gravity, terminalSpeed);
  return Math.min(body.vy + gravity / 2, terminalSpeed);
}

function rounded(distance: number, { subpixels }: BodyFeel): number {
  return subpixels ? Math.round(distance * subpixels) / subpixels : distance;
}

/** The left edge of the platform, or of whichever repeat of it is nearest the body. */
function leftEdge(body: Body, platform: Platform, wrapWidth: number): number {
  if (wrapWidth === 0) return platform.x;
  return platform.x + Math.round((body.x - platform.x - platform.width / 2) / wrapWidth) * wrapWidth;
}

function isInLine(body: Body, left: number, width: number): boolean {
  return body.x + body.halfWidth > left + TOUCH && body.x - body.halfWidth < left + width - TOUCH;
}

function isRiding(body: Body, platform: Platform, wrapWidth: number): boolean {
  return (
    Math.abs(platform.y - (platform.vy ?? 0) - body.y) < TOUCH &&
    isInLine(body, leftEdge(body, platform, wrapWidth) - (platform.vx ?? 0), platform.width)
  );
}

function moveAcross<P extends Platform>(
  body: Body,
  distance: number,
  platforms: readonly P[],
  wrapWidth: number,
  contact: BodyContact<P>,
): void {
  const gap = new Gap<P>(body.x);
  for (const platform of platforms) {
    if (platform.oneWay) continue;
    const top = platform.y - (platform.vy ?? 0);
    if (body.y <= top + TOUCH || body.y - body.height >= top + platform.height - TOUCH) continue;
    const left = leftEdge(body, platform, wrapWidth) - body.halfWidth;
    gap.addSolid(platform, left, left + platform.width + 2 * body.halfWidth, platform.vx ?? 0);
  }
  const x = body.x + distance;
  body.x = gap.clamp(x);
  if (gap.isClosed) contact.crushed = true;
  else if (body.x === x) return;
  contact.wall = (gap.isClosed ? body.x === gap.max : x > gap.max) ? gap.atMax : gap.atMin;
  body.vx = 0;
}

function moveDown<P extends Platform>(
  body: Body,
  distance: number,
  platforms: readonly P[],
  wrapWidth: number,
  contact: BodyContact<P>,
): void {
  const gap = new Gap<P>(body.y);
  for (const platform of platforms) {
    if (!isInLine(body, leftEdge(body, platform, wrapWidth), platform.width)) continue;
    if (platform.oneWay) gap.addOneWay(platform, platform.y, platform.vy ?? 0);
    else gap.addSolid(platform, platform.y, platform.y + platform.height + body.height, platform.vy ?? 0);
  }
  const y = body.y + distance;
  body.y = gap.clamp(y);
  if (gap.isClosed) contact.crushed = true;
  // A jump where the body only just fits lands at once if the floor is listed after the ceiling. Replays depend on it.
  if (body.y >= gap.max && (y >= gap.max || gap.isClosed || gap.isMaxLater)) contact.floor = gap.lastAtMax;
  if (y < gap.min || (gap.isClosed && body.y <= gap.min)) contact.ceiling = gap.atMin;
  if (contact.floor || contact.ceiling) body.vy = 0;
}
