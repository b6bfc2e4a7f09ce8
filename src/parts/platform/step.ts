import { inflate } from 'oraksil';
import { boxesNear, type CollisionWorld, type Platform, type TileHit } from '../collision/world.ts';
import { type Body, type BodyContact, type BodyFeel, type BodyIntent, bodyAt, bodyBox, launchBody } from './body.ts';
import { isRiding, moveAcross, moveDown } from './platform-moves.ts';
import { fall, jump, rounded, run } from './speed.ts';
import { climb, moveAcrossTiles, moveDownTiles } from './tile-moves.ts';

const NO_PLATFORMS: readonly Platform[] = [];

/** The boxes that a body could reach in this tick, even if a lift carries or pushes it. */
function platformsInReach<P extends Platform>(body: Body, world: CollisionWorld<P>, feel: BodyFeel): readonly P[] {
  let reach = 0;
  for (const { vx = 0, vy = 0 } of world.platforms ?? []) reach = Math.max(reach, Math.abs(vx), Math.abs(vy));
  const { gravity, jumpSpeed, acceleration = 0, wallJumpSpeed = 0, climbSpeed = 0 } = feel;
  const speeds = [body.vx, body.vy, body.liftVx ?? 0, gravity, jumpSpeed, acceleration, wallJumpSpeed, climbSpeed];
  for (const speed of speeds) reach += Math.abs(speed);
  return boxesNear(world, inflate(bodyBox(body), 4 * reach + 2));
}

function platformUnder(body: Body, platforms: readonly Platform[], wrapWidth: number): Platform | undefined {
  for (const platform of platforms) if (isRiding(body, platform, wrapWidth)) return platform;
  return undefined;
}

function takeLiftSpeed(body: Body, lift: Platform | undefined, share: number): void {
  if (!lift) return;
  body.liftVx = (lift.vx ?? 0) * share;
  body.vy += Math.min(lift.vy ?? 0, 0) * share;
}

function noteWall(body: Body, side: number, feel: BodyFeel): void {
  if (side !== 0) body.wallSide = side;
  body.wallTicks = side === 0 ? Math.max((body.wallTicks ?? 0) - 1, 0) : (feel.coyoteTicks ?? 0) + 1;
}

function land(body: Body, feel: BodyFeel): void {
  body.leaping = false;
  body.coyote = feel.coyoteTicks ?? 0;
  if (body.liftVx) body.liftVx = 0;
  if (body.wallTicks) body.wallTicks = 0;
  if (body.lockedTicks) body.lockedTicks = 0;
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
  wrapWidth?: number,
): BodyContact<P>;
/** Moves a body for one tick in a world of tiles, of many solids, or of both. */
export function stepBody<P extends Platform = never>(
  body: Body,
  intent: BodyIntent,
  world: CollisionWorld<P>,
  feel: BodyFeel,
): BodyContact<P | TileHit>;
export function stepBody(
  body: Body,
  intent: BodyIntent,
  surroundings: readonly Platform[] | CollisionWorld,
  feel: BodyFeel,
  wrapWidth = 0,
): BodyContact {
  const world: CollisionWorld = 'length' in surroundings ? { platforms: surroundings } : surroundings;
  const { tiles } = world;
  const all = world.solids ? platformsInReach(body, world, feel) : (world.platforms ?? NO_PLATFORMS);
  const isDropping = Boolean(intent.drop);
  const platforms = isDropping ? all.filter(({ oneWay }) => !oneWay) : all;
  const standingOn = body.grounded ? platformUnder(body, platforms, wrapWidth) : undefined;
  const jumped = jump(body, intent, feel);
  if (jumped && feel.liftShare) takeLiftSpeed(body, standingOn, feel.liftShare);
  const isClimbing = tiles !== undefined && !jumped && climb(body, intent, tiles, feel);
  const ridden = jumped ? undefined : standingOn;
  const contact: BodyContact = {
    jumped,
    landed: false,
    floor: undefined,
    wall: undefined,
    ceiling: undefined,
    crushed: false,
  };

  const { x } = body;
  const across = rounded(isClimbing ? body.vx : run(body, intent, feel), feel) + (ridden?.vx ?? body.liftVx ?? 0);
  moveAcross(body, across, platforms, wrapWidth, contact);
  if (tiles) moveAcrossTiles(body, x, tiles, platforms, feel, contact);
  if (contact.wall && body.liftVx) body.liftVx = 0;
  if (feel.wallJumpSpeed) noteWall(body, contact.wall ? Math.sign(x + across - body.x) : 0, feel);

  const { y } = body;
  const down = rounded(isClimbing ? body.vy : fall(body, intent, feel, contact.wall !== undefined), feel);
  moveDown(body, down + Math.max(0, ridden?.vy ?? 0), platforms, wrapWidth, contact);
  if (tiles) moveDownTiles(body, { x, y }, tiles, isDropping || isClimbing, feel, contact);

  contact.landed = contact.floor !== undefined && !body.grounded;
  if (isDropping && body.grounded && !contact.floor) body.coyote = 0;
  body.grounded = contact.floor !== undefined;
  if (body.grounded) land(body, feel);
  return contact;
}

/** The longest jump that `jumpArc` follows, in ticks, so that a world without gravity still gets an answer. */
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
