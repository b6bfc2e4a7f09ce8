import { approach, clamp, type Input, type Rect } from 'oraksil';
import { TAXI_SIZE } from '../sizes.ts';
import { LANES, laneX, ROAD, TAXI_Y, topSpeedAt } from './road.ts';
import type { channels, RacerTick, RacerTuning, State, Taxi } from './state.ts';

export type Keys = Input<typeof channels>;

/** It starts in the middle lane, at its slowest. */
export function newTaxi(tuning: RacerTuning): Taxi {
  const box = { x: laneX((LANES - 1) / 2, TAXI_SIZE.width), y: TAXI_Y, ...TAXI_SIZE };
  const speed = tuning.topSpeed * tuning.crawlShare;
  return { ...box, vx: 0, speed, pedal: 'none', skidTicks: 0, safeTicks: 0, hasPassenger: false };
}

/** Whether two boxes overlap, once the first has shrunk by `inset` on every side. */
export function hits(a: Rect, b: Rect, inset: number): boolean {
  return (
    a.y + inset < b.y + b.height &&
    b.y < a.y + a.height - inset &&
    a.x + inset < b.x + b.width &&
    b.x < a.x + a.width - inset
  );
}

/** -1 to the left, 1 to the right, and 0 for neither or both. */
export function directionOf({ left, right }: Keys): number {
  return Number(right) - Number(left);
}

function pedalOf({ up, down }: Keys): Taxi['pedal'] {
  if (down) return 'brake';
  return up ? 'throttle' : 'none';
}

/** `direction` is -1, 0 or 1. The kerbs stop the taxi and do it no harm. */
export function steerOnRoad(taxi: Taxi, direction: number, wind: number, tuning: RacerTuning): void {
  const grip = tuning.grip * (taxi.skidTicks > 0 ? tuning.skidGrip : 1);
  taxi.skidTicks = Math.max(taxi.skidTicks - 1, 0);
  taxi.vx = approach(taxi.vx, direction * tuning.steering, grip);
  const x = taxi.x + taxi.vx + wind;
  taxi.x = clamp(x, ROAD.x, ROAD.x + ROAD.width - taxi.width);
  if (taxi.x !== x) taxi.vx = 0;
}

export function steerTaxi({ taxi }: State, { input, tuning }: RacerTick, wind: number): void {
  steerOnRoad(taxi, directionOf(input), wind, tuning);
}

export function pressPedal(taxi: Taxi, pedal: Taxi['pedal'], topSpeed: number, tuning: RacerTuning): void {
  taxi.pedal = pedal;
  if (pedal === 'brake') taxi.speed = approach(taxi.speed, topSpeed * tuning.crawlShare, tuning.brake);
  else if (pedal === 'throttle') taxi.speed = approach(taxi.speed, topSpeed, tuning.throttle);
  else taxi.speed = approach(taxi.speed, topSpeed * tuning.cruiseShare, tuning.coasting);
}

export function applyPedals(state: State, { input, tuning, emit }: RacerTick): void {
  const { taxi } = state;
  const pedal = pedalOf(input);
  const tail = { x: taxi.x + taxi.width / 2, y: taxi.y + taxi.height };
  if (pedal !== taxi.pedal && pedal !== 'none') emit(pedal === 'brake' ? 'braked' : 'revved', tail);
  pressPedal(taxi, pedal, topSpeedAt(state.stage, tuning), tuning);
  state.odometer += taxi.speed;
}

/** 1 on the brake, 2 cruising, 3 speeding up, and 4 at top speed. */
export function multiplierOf({ taxi, stage }: Pick<State, 'taxi' | 'stage'>, tuning: RacerTuning): number {
  const share = taxi.speed / topSpeedAt(stage, tuning);
  const steps = [(tuning.crawlShare + tuning.cruiseShare) / 2, (2 * tuning.cruiseShare + 1) / 3, 0.98];
  return 1 + steps.filter((step) => share >= step).length;
}
