import type { CollisionWorld } from '../collision/world.ts';
import { type Body, bodyAt } from './body.ts';
import { stepBody } from './step.ts';

const STILL = { steer: 0, jumpPressed: false, jumpHeld: false };
const WEIGHTLESS = { gravity: 0, jumpSpeed: 0 };

/**
 * Whether a standing body has no floor under its left (-1) or right (1) edge, so that an enemy can turn before it falls.
 * Ask after `stepBody`. A floor up to `depth` pixels down counts, and the default allows for a slope of 45 degrees.
 */
export function isAtLedge(body: Body, side: number, world: CollisionWorld, depth = 2 * body.halfWidth + 1): boolean {
  if (!body.grounded) return false;
  const edge = { x: body.x + Math.sign(side) * (body.halfWidth - 0.5), y: body.y };
  const probe = { ...bodyAt(edge, { width: 1, height: body.height }), vy: depth };
  // The lifts have already moved in this tick.
  const platforms = world.platforms?.map((platform) => ({ ...platform, vx: 0, vy: 0 }));
  return !stepBody(probe, STILL, { ...world, platforms }, WEIGHTLESS).floor;
}
