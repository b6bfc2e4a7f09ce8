import { type Rect, rect } from 'oraksil';
import { DISTRICT_LENGTH, DISTRICTS, type District, LANE_WIDTH, SCREEN, START_LINE_Y } from '../sizes.ts';
import type { Oncoming, RacerTuning } from './state.ts';

export const LANES = 5;
/** From kerb to kerb. */
export const ROAD: Rect = rect(114, 0, LANES * LANE_WIDTH, SCREEN.height);
/** The y of the taxi's nose, which never changes. */
export const TAXI_Y = START_LINE_Y;

export const SECTIONS_PER_DISTRICT = 8;
/** Pixels of road that are planned at a time. */
export const SECTION_LENGTH = DISTRICT_LENGTH / SECTIONS_PER_DISTRICT;

/** Pixels a tick. Any faster, and roadworks would show for under half a second, or a lane change not end in time. */
const SPEED_LIMIT = 18;

export function districtOf(stage: number): District {
  return DISTRICTS[(stage - 1) % DISTRICTS.length] ?? 'riverside';
}

export function stageAt(odometer: number): number {
  return Math.floor(Math.max(odometer, 0) / DISTRICT_LENGTH) + 1;
}

export function topSpeedAt(stage: number, tuning: RacerTuning): number {
  return Math.min(tuning.topSpeed + tuning.topSpeedGain * (stage - 1), SPEED_LIMIT);
}

/** The x of something this wide in the middle of a lane. Lane 0.5 is the line between the first two. */
export function laneX(lane: number, width: number): number {
  return ROAD.x + (lane + 0.5) * LANE_WIDTH - width / 2;
}

export function yAt({ entersAt, closingRate, height }: Oncoming, odometer: number): number {
  return (odometer - entersAt) * closingRate - height;
}

/** The odometer reading at which the thing's lower edge is at this y. */
export function odometerAt({ entersAt, closingRate }: Oncoming, lowerEdge: number): number {
  return entersAt + lowerEdge / closingRate;
}

export function isOnScreen({ y, height }: Rect): boolean {
  return y + height > 0 && y < SCREEN.height;
}

/** The x that is so far out from the left kerb, for `side` -1, or from the right kerb, for 1. */
export function besideRoad(side: number, fromKerb: number): number {
  return side < 0 ? ROAD.x - fromKerb : ROAD.x + ROAD.width + fromKerb;
}
