// Moves a body among tiles. Each move has first been made among the platforms, so here it can only be cut short.
import { inflate, overlaps, type Vector } from 'oraksil';
import { type Platform, tileHit } from '../collision/world.ts';
import type { TileGrid } from '../tiles/grid.ts';
import { type Body, type BodyContact, type BodyFeel, type BodyIntent, bodyBox } from './body.ts';
import { TOUCH } from './gap.ts';
import { findCeiling, findFloor, hasLadder, moveAmongTiles, type TileStop } from './tile-sweeps.ts';

/** A body that walks down a slope stays on it, if it falls no more than this many pixels for each one across. */
const STEEPEST_DESCENT = 4;

function isInside(body: Body, platform: Platform | undefined): boolean {
  if (!platform || platform.oneWay) return false;
  return overlaps(inflate(bodyBox(body), -4 * TOUCH), platform);
}

function firstAround(body: Body, platforms: readonly Platform[]): Platform | undefined {
  return platforms.find((platform) => isInside(body, platform));
}

/** Takes hold of a ladder or lets go of it, and says whether the body is on one. If it is, this sets its speed. */
export function climb(
  body: Body,
  { climb: way = 0, steer }: BodyIntent,
  tiles: TileGrid,
  { climbSpeed }: BodyFeel,
): boolean {
  if (!climbSpeed || (!body.climbing && way === 0)) return false;
  const hasLadderBelow = hasLadder(tiles, body.x, body.y + TOUCH, body.y + TOUCH);
  const isAtLadder =
    way > 0 && body.grounded ? hasLadderBelow : hasLadder(tiles, body.x, body.y - body.height / 2, body.y - TOUCH);
  if (body.climbing && !isAtLadder) body.vy = 0;
  // A jump from a ladder rises to its peak before it can take hold again.
  body.climbing = isAtLadder && (body.climbing || body.vy >= 0);
  if (!body.climbing) return false;
  body.vx = steer * climbSpeed;
  body.vy = way * climbSpeed;
  body.leaping = false;
  body.liftVx = 0;
  return true;
}

export function moveAcrossTiles(
  body: Body,
  fromX: number,
  tiles: TileGrid,
  platforms: readonly Platform[],
  feel: BodyFeel,
  contact: BodyContact,
): void {
  const { x: goal, y } = body;
  body.x = fromX;
  const stop = moveAmongTiles(tiles, body, goal, body.grounded ? (feel.stepHeight ?? 0) : 0);
  const overhead = body.y < y ? firstAround(body, platforms) : undefined;
  if (!stop && !overhead) return;
  // A slope may not lift a body into a platform.
  if (overhead) Object.assign(body, { x: fromX, y });
  if (isInside(body, contact.wall)) contact.crushed = true;
  contact.wall = overhead ?? (stop && tileHit(tiles, stop.column, stop.row));
  body.vx = 0;
}

/** The floor that a walking body keeps to, where a slope or a low step has taken it from under its feet. */
function floorToFollow(
  body: Body,
  across: number,
  tiles: TileGrid,
  passesOneWay: boolean,
  feel: BodyFeel,
): TileStop | undefined {
  const { stepHeight = 0 } = feel;
  const floor = findFloor(tiles, body, across * STEEPEST_DESCENT + stepHeight, passesOneWay);
  const slope = Math.max(floor?.slope ?? 0, body.floorSlope ?? 0);
  return floor && floor.at - body.y <= across * slope + stepHeight + TOUCH ? floor : undefined;
}

/** `from` has the body's x before it moved across, and its y after that. */
export function moveDownTiles(
  body: Body,
  from: Vector,
  tiles: TileGrid,
  passesOneWay: boolean,
  feel: BodyFeel,
  contact: BodyContact,
): void {
  const goal = body.y;
  const isRising = goal < from.y;
  body.y = from.y;
  let stop = isRising
    ? findCeiling(tiles, body.x - body.halfWidth, body.x + body.halfWidth, body.y - body.height, from.y - goal)
    : findFloor(tiles, body, goal - from.y, passesOneWay);
  const isWalking = body.grounded && !isRising && !contact.floor && !body.climbing;
  if (isWalking) stop ??= floorToFollow(body, Math.abs(body.x - from.x), tiles, passesOneWay, feel);
  body.floorSlope = stop?.slope ?? 0;
  body.y = stop ? stop.at + (isRising ? body.height : 0) : goal;
  if (!stop) return;
  // The platform that had stopped the body is now either out of reach, or pressing it against the tile.
  if (isInside(body, isRising ? contact.floor : contact.ceiling)) contact.crushed = true;
  if (isRising) contact.ceiling = tileHit(tiles, stop.column, stop.row);
  else contact.floor = tileHit(tiles, stop.column, stop.row);
  body.vy = 0;
}
