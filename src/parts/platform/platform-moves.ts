// Moves a body among boxes, one axis at a time.
import type { Platform } from '../collision/world.ts';
import type { Body, BodyContact } from './body.ts';
import { Gap, TOUCH } from './gap.ts';

/** The left edge of the platform, or of whichever repeat of it is nearest the body. */
function leftEdge(body: Body, platform: Platform, wrapWidth: number): number {
  if (wrapWidth === 0) return platform.x;
  return platform.x + Math.round((body.x - platform.x - platform.width / 2) / wrapWidth) * wrapWidth;
}

function isInLine(body: Body, left: number, width: number): boolean {
  return body.x + body.halfWidth > left + TOUCH && body.x - body.halfWidth < left + width - TOUCH;
}

export function isRiding(body: Body, platform: Platform, wrapWidth: number): boolean {
  return (
    Math.abs(platform.y - (platform.vy ?? 0) - body.y) < TOUCH &&
    isInLine(body, leftEdge(body, platform, wrapWidth) - (platform.vx ?? 0), platform.width)
  );
}

export function moveAcross<P extends Platform>(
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

export function moveDown<P extends Platform>(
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
