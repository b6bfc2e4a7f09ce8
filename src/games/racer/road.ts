import { type Rect, rect } from 'oraksil';
import type { Oncoming, RacerTuning } from './state.ts';

export const SCREEN: Rect = rect(0, 0, 550, 800);

export const LANES = 5;
export const LANE_WIDTH = 64;
/** Arcade's road, from kerb to kerb. Classic's is the whole screen. */
export const ROAD: Rect = rect(114, 0, LANES * LANE_WIDTH, SCREEN.height);

export const TAXI_SIZE = { width: 40, height: 102 };
/** Where the taxi's nose is in Arcade. */
export const TAXI_Y = 630;

/** Pixels of road that are planned at a time. */
export const STRETCH = 4800;
export const STRETCHES_PER_DISTRICT = 8;
export const DISTRICT_LENGTH = STRETCH * STRETCHES_PER_DISTRICT;

/** In the order of the night. After the last they come round again, faster. */
export const DISTRICTS = ['riverside', 'bridge', 'tunnel', 'downtown'] as const;
export type District = (typeof DISTRICTS)[number];

/** Pixels a tick. Any faster, and roadworks would show for less than half a second, or a changer not be over in time. */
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

export function yAt({ entry, closing, height }: Oncoming, odometer: number): number {
  return (odometer - entry) * closing - height;
}

/** The odometer reading at which the thing's lower edge is at this y. */
export function odometerAt({ entry, closing }: Oncoming, lowerEdge: number): number {
  return entry + lowerEdge / closing;
}

export function isOnScreen({ y, height }: Rect): boolean {
  return y + height > 0 && y < SCREEN.height;
}

/** The x that is so far out from the left kerb, for `side` -1, or from the right kerb, for 1. */
export function besideRoad(side: number, fromKerb: number): number {
  return side < 0 ? ROAD.x - fromKerb : ROAD.x + ROAD.width + fromKerb;
}
