// How the player's input and gravity change a body's speed.
import { type Body, type BodyFeel, type BodyIntent, launchBody } from './body.ts';

export function jump(body: Body, intent: BodyIntent, feel: BodyFeel): boolean {
  if (body.leaping && !intent.jumpHeld) body.vy = Math.max(body.vy, -(feel.jumpCut ?? feel.jumpSpeed));
  body.buffer = intent.jumpPressed ? (feel.bufferTicks ?? 0) + 1 : Math.max(0, body.buffer - 1);
  const hasFooting = body.grounded || body.coyote > 0 || body.climbing;
  if (body.buffer === 0 || !(hasFooting || (feel.wallJumpSpeed && body.wallTicks))) {
    if (!body.grounded && body.coyote > 0) body.coyote--;
    return false;
  }
  if (!hasFooting) {
    body.vx = -(body.wallSide ?? 0) * (feel.wallJumpSpeed ?? 0);
    body.wallTicks = 0;
    body.lockedTicks = feel.wallJumpTicks ?? 0;
  }
  launchBody(body, feel.jumpSpeed);
  body.leaping = true;
  body.buffer = 0;
  return true;
}

/** Changes the sideways speed, and gives the distance to move. */
export function run(body: Body, intent: BodyIntent, feel: BodyFeel): number {
  if (body.lockedTicks) {
    body.lockedTicks = Math.max(body.lockedTicks - 1, 0);
    return body.vx;
  }
  const push = intent.steer * (feel.acceleration ?? 0) + body.vx * (feel.friction ?? 0);
  body.vx += push;
  if (Math.abs(body.vx) < (feel.deadZone ?? 0)) body.vx = 0;
  return body.vx + push / 2;
}

/** Changes the downward speed, and gives the distance to move. */
export function fall(body: Body, intent: BodyIntent, feel: BodyFeel, isAgainstWall: boolean): number {
  const isAtApex = body.leaping && intent.jumpHeld && Math.abs(body.vy) < (feel.apexSpeed ?? 0);
  const gravity = feel.gravity * (isAtApex ? (feel.apexGravity ?? 1) : 1);
  const slideSpeed = isAgainstWall ? feel.wallSlideSpeed : undefined;
  const terminalSpeed = slideSpeed || (feel.terminalSpeed ?? Number.POSITIVE_INFINITY);
  body.vy = Math.min(body.vy + gravity, terminalSpeed);
  return Math.min(body.vy + gravity / 2, terminalSpeed);
}

export function rounded(distance: number, { subpixels }: BodyFeel): number {
  return subpixels ? Math.round(distance * subpixels) / subpixels : distance;
}
