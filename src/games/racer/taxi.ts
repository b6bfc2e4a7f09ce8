import { approach, clamp, type Input, type Rect } from 'oraksil';
import { ROAD, SCREEN, TAXI_SIZE, topSpeedAt } from './road.ts';
import type { channels, RacerTick, RacerTuning, State, Taxi } from './state.ts';

export type Keys = Input<typeof channels>;

export function newTaxi(x: number, y: number, speed: number): Taxi {
  return { x, y, ...TAXI_SIZE, vx: 0, speed, pedal: 'none', skidTicks: 0, safeTicks: 0, hasPassenger: false };
}

/** The collision test of both modes. Only the first box is inset. */
export function hits(a: Rect, b: Rect, inset: number): boolean {
  return (
    a.y + inset < b.y + b.height &&
    b.y < a.y + a.height - inset &&
    a.x + inset < b.x + b.width &&
    b.x < a.x + a.width - inset
  );
}

/** Classic: along each axis, a move that would end off the screen is not made at all. */
export function moveOnScreen(box: Rect, dx: number, dy: number): void {
  if (box.x + dx >= 0 && box.x + dx + box.width <= SCREEN.width) box.x += dx;
  if (box.y + dy >= 0 && box.y + dy + box.height <= SCREEN.height) box.y += dy;
}

/** -1 to the left, 1 to the right, and 0 for neither or both. */
export function wayOf({ left, right }: Keys): number {
  return Number(right) - Number(left);
}

export function steerFreely(taxi: Taxi, keys: Keys, tuning: RacerTuning): void {
  taxi.vx = wayOf(keys) * tuning.steering;
  taxi.pedal = pedalOf(keys);
  moveOnScreen(taxi, taxi.vx, (Number(keys.down) - Number(keys.up)) * tuning.steering);
}

function pedalOf({ up, down }: Keys): Taxi['pedal'] {
  if (down) return 'brake';
  return up ? 'throttle' : 'none';
}

/** Arcade: `way` is -1, 0 or 1. The kerbs stop the taxi and do it no harm. */
export function steerOnRoad(taxi: Taxi, way: number, wind: number, tuning: RacerTuning): void {
  const grip = tuning.grip * (taxi.skidTicks > 0 ? tuning.skidGrip : 1);
  taxi.skidTicks = Math.max(taxi.skidTicks - 1, 0);
  taxi.vx = approach(taxi.vx, way * tuning.steering, grip);
  const x = taxi.x + taxi.vx + wind;
  taxi.x = clamp(x, ROAD.x, ROAD.x + ROAD.width - taxi.width);
  if (taxi.x !== x) taxi.vx = 0;
}

export function steerTaxi({ taxi }: State, { input, tuning }: RacerTick, wind: number): void {
  steerOnRoad(taxi, wayOf(input), wind, tuning);
}

export function pressPedal(taxi: Taxi, pedal: Taxi['pedal'], topSpeed: number, tuning: RacerTuning): void {
  taxi.pedal = pedal;
  if (pedal === 'brake') taxi.speed = approach(taxi.speed, topSpeed * tuning.crawlShare, tuning.brake);
  else if (pedal === 'throttle') taxi.speed = approach(taxi.speed, topSpeed, tuning.throttle);
  else taxi.speed = approach(taxi.speed, topSpeed * tuning.cruiseShare, tuning.coasting);
}

export function workPedals(state: State, { input, tuning, emit }: RacerTick): void {
  const { taxi } = state;
  const pedal = pedalOf(input);
  const tail = { x: taxi.x + taxi.width / 2, y: taxi.y + taxi.height };
  if (pedal !== taxi.pedal && pedal !== 'none') emit(pedal === 'brake' ? 'braked' : 'revved', tail);
  pressPedal(taxi, pedal, topSpeedAt(state.stage, tuning), tuning);
  state.odometer += taxi.speed;
}

/** 1 on the brake, 2 cruising, 3 on the way up, and 4 flat out. */
export function multiplierOf({ taxi, stage }: Pick<State, 'taxi' | 'stage'>, tuning: RacerTuning): number {
  const share = taxi.speed / topSpeedAt(stage, tuning);
  const steps = [(tuning.crawlShare + tuning.cruiseShare) / 2, (2 * tuning.cruiseShare + 1) / 3, 0.98];
  return 1 + steps.filter((step) => share >= step).length;
}
