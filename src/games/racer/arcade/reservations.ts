import { firstOverlap, type Rect, rect } from 'oraksil';
import { LANE_WIDTH, SCREEN, TAXI_SIZE } from '../sizes.ts';
import { LANES, laneX, odometerAt, ROAD, SECTION_LENGTH, TAXI_Y } from './road.ts';
import type { Oncoming } from './state.ts';

/** Pixels of screen between two cars in a lane, at the least: the taxi can slip between them. */
const MIN_GAP = 170;
/** Pixels of empty road at the start. */
const EMPTY_START = 1900;

/**
 * The space that has been reserved in one section. Every box is across the road in x and along the odometer in y,
 * so that planning is a matter of boxes that must not overlap.
 */
export interface Reservations {
  readonly start: number;
  /** The closing rate of ordinary traffic. */
  readonly flow: number;
  /** The clear line, and the way round each solid thing. */
  readonly keptClear: Rect[];
  /** Where the taxi would meet something solid, or oil. */
  readonly blocked: Rect[];
  /** The space that each solid thing needs in the flow of traffic. */
  readonly claims: Rect[];
}

/** A part of the road's width. */
export interface Span {
  readonly x: number;
  readonly width: number;
}

/** The odometer readings between which a thing is beside the taxi. */
export function meetingOf(thing: Oncoming, { x, width }: Span = thing): Rect {
  const from = odometerAt(thing, TAXI_Y);
  return rect(x, from, width, odometerAt(thing, TAXI_Y + TAXI_SIZE.height + thing.height) - from);
}

/**
 * The positions in the traffic that a thing passes through while it is on the screen. Each is measured as the odometer
 * reading at which it reaches the taxi. An ordinary car keeps one position, and roadworks pass through many.
 */
function claimOf(thing: Oncoming, { x, width }: Span, flow: number): Rect {
  const positionAt = (lowerEdge: number): number => odometerAt(thing, lowerEdge) + (TAXI_Y - lowerEdge) / flow;
  const ends = [positionAt(0), positionAt(SCREEN.height + thing.height)];
  return rect(x, Math.min(...ends), width, Math.max(...ends) - Math.min(...ends) + (thing.height + MIN_GAP) / flow);
}

/** Whether a box lies in this section, whose neighbours know nothing of it. */
export function isWithin({ start }: Reservations, box: Rect): boolean {
  return box.y >= Math.max(start, EMPTY_START) && box.y + box.height <= start + SECTION_LENGTH;
}

/** For each lane that a meeting blocks, a box in the next lane that is free around where it begins. */
function findBypasses(reserved: Reservations, meeting: Rect, length: number): Rect[] | undefined {
  const first = Math.floor((meeting.x - ROAD.x) / LANE_WIDTH);
  const last = Math.floor((meeting.x + meeting.width - ROAD.x) / LANE_WIDTH);
  const free = [first - 1, last + 1]
    .filter((lane) => lane >= 0 && lane < LANES)
    .map((lane) => rect(laneX(lane, LANE_WIDTH), meeting.y - length, LANE_WIDTH, 2 * length))
    .filter((box) => isWithin(reserved, box) && !firstOverlap(box, reserved.blocked));
  if (first !== last) return free.length === 2 ? free : undefined;
  // Sharing what is already kept clear leaves more room for traffic.
  const chosen = free.find((box) => firstOverlap(box, reserved.keptClear)) ?? free[0];
  return chosen && [chosen];
}

export interface Footprint {
  /** Where it may be as it meets the taxi. */
  readonly met: Span;
  /** Everywhere that it goes. */
  readonly swept: Span;
  /** Pixels of road before it for which the next lane must be free, so that no lane is ever a dead end. */
  readonly bypass: number;
}

/** Reserves space for something solid, if it touches nothing else, blocks no way through and has a way round it. */
export function reserve(reserved: Reservations, thing: Oncoming, { met, swept, bypass }: Footprint): boolean {
  const meeting = meetingOf(thing, met);
  if (!isWithin(reserved, meeting) || firstOverlap(meeting, reserved.keptClear)) return false;
  const claim = claimOf(thing, swept, reserved.flow);
  const body = { ...claim, height: claim.height - MIN_GAP / reserved.flow };
  if (!isWithin(reserved, body) || firstOverlap(claim, reserved.claims)) return false;
  const bypasses = findBypasses(reserved, meeting, bypass);
  if (!bypasses) return false;
  reserved.claims.push(claim);
  reserved.blocked.push(meeting);
  reserved.keptClear.push(...bypasses);
  return true;
}
