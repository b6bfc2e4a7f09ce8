import { clamp, hypot, type Vector } from 'oraksil';
import { EDGE, HEADER_HEIGHT, SCREEN } from '../../sizes.ts';
import { FIRING_TICKS, LASER_RADIUS, WARNING_TICKS } from '../lasers.ts';
import type { Beam, Body } from './sight.ts';

/** What there is to dodge, as it stands now. Times are in ticks from now. */
export interface Threats {
  readonly hazards: readonly Body[];
  readonly beams: readonly Beam[];
  readonly hitRadius: number;
  /** Pixels of clearance beyond which a hazard costs nothing. */
  readonly safeGap: number;
}

/** The cost of a certain hit. A near miss costs a part of it. */
export const FATAL = 1000;
/** The `safeGap` of a bot whose timing is exact. */
export const SAFE_GAP = 14;

export function positionAfter(from: Vector, velocity: Vector, ticks: number): Vector {
  return {
    x: clamp(from.x + velocity.x * ticks, EDGE, SCREEN.width - EDGE),
    y: clamp(from.y + velocity.y * ticks, HEADER_HEIGHT + EDGE, SCREEN.height - EDGE),
  };
}

function costOf(clearance: number, safeGap: number): number {
  if (clearance >= safeGap) return 0;
  if (clearance < 1) return FATAL - clearance * 20;
  const closeness = 1 - clearance / safeGap;
  return closeness * closeness * closeness * 160;
}

/** The hazards that a crane with this top speed could come near between two times. */
export function within(threats: Threats, from: Vector, speed: number, start: number, ticks: number): Threats {
  const middle = start + ticks / 2;
  const hazards = threats.hazards.filter(({ x, y, vx, vy, radius }) => {
    const reach = speed * ticks + (hypot(vx, vy) * ticks) / 2 + radius + threats.hitRadius + threats.safeGap;
    return hypot(x + vx * middle - from.x, y + vy * middle - from.y) < reach;
  });
  return { hazards, beams: threats.beams, hitRadius: threats.hitRadius, safeGap: threats.safeGap };
}

function beamCost(
  { x, y, direction, age }: Beam,
  from: Vector,
  to: Vector,
  start: number,
  ticks: number,
  { hitRadius, safeGap }: Threats,
): number {
  if (age + start >= WARNING_TICKS + FIRING_TICKS || (to.x - x) * direction.x + (to.y - y) * direction.y < -20)
    return 0;
  const before = (from.x - x) * direction.y - (from.y - y) * direction.x;
  const after = (to.x - x) * direction.y - (to.y - y) * direction.x;
  const margin = LASER_RADIUS + hitRadius;
  if (age + start + ticks < WARNING_TICKS - 2) return costOf(Math.abs(after) - margin, safeGap) / 40;
  return costOf((before * after < 0 ? 0 : Math.min(Math.abs(before), Math.abs(after))) - margin, safeGap);
}

/** How dangerous it is to fly straight from one position to another, if everything else flies straight too. */
export function danger(threats: Threats, from: Vector, to: Vector, start: number, ticks: number): number {
  const { hazards, beams, hitRadius, safeGap } = threats;
  const ownX = (to.x - from.x) / ticks;
  const ownY = (to.y - from.y) / ticks;
  let cost = 0;
  for (const hazard of hazards) {
    const x = hazard.x + hazard.vx * start - from.x;
    const y = hazard.y + hazard.vy * start - from.y;
    const vx = hazard.vx - ownX;
    const vy = hazard.vy - ownY;
    const nearestAt = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9), 0, ticks);
    const gapX = x + vx * nearestAt;
    const gapY = y + vy * nearestAt;
    const reach = hazard.radius + hitRadius + safeGap;
    if (gapX * gapX + gapY * gapY < reach * reach)
      cost += costOf(hypot(gapX, gapY) - hazard.radius - hitRadius, safeGap);
  }
  for (const beam of beams) cost += beamCost(beam, from, to, start, ticks, threats);
  return cost;
}
