import type { BotInput, Rect } from 'oraksil';
import { LANE_WIDTH } from '../../sizes.ts';
import { gustOf, isSolid, windOn } from '../hazards.ts';
import { LANES, laneX, ROAD, topSpeedAt } from '../road.ts';
import type { channels, RacerTuning, Taxi } from '../state.ts';
import { directionOf, type Keys, pressPedal, steerOnRoad } from '../taxi.ts';
import { SWERVE } from '../traffic.ts';
import { type FutureTick, findRoute, MARGIN, type Route } from './route.ts';
import type { SeenCar, Sight } from './sight.ts';

/** What a tick spent inside each kind of thing costs a route. */
const CRASH = 1000;
const OIL = 150;
const PUDDLE = 10;
const TAILGATING = 3;
/** What each pixel away from the middle of the road costs in a tick. */
const OFF_CENTRE = 0.001;
/** A route that costs more than this touches something, so the bot tries the brake. */
const UNSAFE_COST = 120;
/** The most ticks that the bot looks ahead. */
const LOOK_AHEAD_TICKS = 96;

/** Pixels of road in which a car at the top of the screen comes level with the taxi. */
const SIGHT_LENGTH = 1500;

/** Like a careful driver, the bot would rather not be within this many pixels of road behind anything solid. */
const FOLLOWING_DISTANCE = 160;

/** Pixels that the bot likes to have to spare in front of the taxi. */
const GAP_AHEAD = 6;
/** An unsteady driver gets out of the way early enough for an input that is this many timing errors late. */
const LATEST_INPUT = 3.5;

/** The part of the road's width that a car may take up when it gets here, going by its indicators. */
function spanOf(car: SeenCar): { x: number; width: number } {
  const lane = (car.x + car.width / 2 - ROAD.x) / LANE_WIDTH - 0.5;
  if (car.signal === 'both') {
    return { x: laneX(Math.floor(lane) + 0.5, car.width) - SWERVE, width: car.width + 2 * SWERVE };
  }
  if (car.signal === 'none') return car;
  // Just before its indicator goes out, a changer looks as it did before it set off, so its y on the screen decides.
  const nudge = car.y > 360 ? -0.01 : 0.01;
  const next = car.signal === 'right' ? Math.ceil(lane + nudge) : Math.floor(lane - nudge);
  return { x: laneX(next, car.width), width: car.width };
}

/** What each tick ahead holds if the pedal stays as given. */
function predict(sight: Sight, start: Taxi, pedal: Taxi['pedal'], gapAhead: number, tuning: RacerTuning): FutureTick[] {
  const taxi = { ...start };
  const future: FutureTick[] = [];
  const distances: number[] = [];
  for (let tick = 0, distance = 0; tick < LOOK_AHEAD_TICKS && distance < SIGHT_LENGTH; tick++) {
    pressPedal(taxi, pedal, topSpeedAt(sight.stage, tuning), tuning);
    distance += taxi.speed;
    distances.push(distance);
    future.push({ zones: [], wind: 0, targetX: laneX((LANES - 1) / 2, taxi.width), targetWeight: OFF_CENTRE });
  }
  const whileBeside = (thing: Rect, closingRate: number, gap = 0): FutureTick[] =>
    future.filter((_, tick) => {
      const y = thing.y + (distances[tick] ?? 0) * closingRate;
      return (
        y + thing.height > taxi.y - Math.max(gap, gapAhead * closingRate, GAP_AHEAD) && y < taxi.y + taxi.height + 6
      );
    });
  const block = (
    ticks: FutureTick[],
    { x, width }: { x: number; width: number },
    cost: number,
    nearMissReward = 0,
  ): void => {
    const zone = { from: x - taxi.width + tuning.inset, to: x + width - tuning.inset, cost, nearMissReward };
    for (const futureTick of ticks) futureTick.zones.push(zone);
  };

  for (const car of sight.cars) {
    if (car.isWrecked) continue;
    block(whileBeside(car, car.closingRate), spanOf(car), CRASH, 0.25);
    block(whileBeside(car, car.closingRate, FOLLOWING_DISTANCE * car.closingRate), spanOf(car), TAILGATING);
  }
  for (const hazard of sight.hazards) {
    const ticks = whileBeside(hazard, 1);
    if (gustOf(hazard) !== 0) for (const futureTick of ticks) futureTick.wind = gustOf(hazard) * tuning.wind;
    else block(ticks, hazard, isSolid(hazard) ? CRASH : hazard.kind === 'oil' ? OIL : PUDDLE);
    if (isSolid(hazard)) block(whileBeside(hazard, 1, FOLLOWING_DISTANCE), hazard, TAILGATING);
  }
  if (sight.stop) {
    const targetX = sight.stop.x + (LANE_WIDTH - taxi.width) / 2;
    for (const futureTick of whileBeside(sight.stop, 1)) Object.assign(futureTick, { targetX, targetWeight: 0.03 });
  }
  return future.slice(
    0,
    Math.max(
      future.findLastIndex(({ zones, targetWeight }) => zones.length > 0 || targetWeight > OFF_CENTRE),
      18,
    ),
  );
}

/** Drives at top speed along the cheapest route, and on the brake for a stop or when no route is clear. */
export function drive(
  sight: Sight,
  { held, hold, since }: BotInput<typeof channels>,
  tuning: RacerTuning,
  timingError: number,
): Partial<Keys> {
  // An input that lands late lets the taxi steer on, and drive on, for that long.
  const margin = MARGIN + timingError * tuning.steering;
  const gapAhead = timingError * LATEST_INPUT * sight.taxi.speed;
  // Each turn of the wheel is another chance to err.
  const turnCost = Math.max(1, timingError * timingError);
  const taxi = { ...sight.taxi };
  for (const keys of since) {
    pressPedal(taxi, keys.down ? 'brake' : 'throttle', topSpeedAt(sight.stage, tuning), tuning);
    steerOnRoad(taxi, directionOf(keys), windOn(taxi, sight.hazards, tuning), tuning);
  }
  const routeOn = (pedal: Taxi['pedal']): Route =>
    findRoute(
      taxi,
      predict(sight, taxi, pedal, gapAhead, tuning),
      { hold, held: directionOf(held), margin, turnCost },
      tuning,
    );
  const keysFor = ({ direction }: Route, isBraking: boolean): Keys => ({
    left: direction < 0,
    right: direction > 0,
    up: !isBraking,
    down: isBraking,
  });

  const isStopping = sight.stop !== undefined && sight.stop.y + sight.stop.height > taxi.y - 250;
  const preferred = routeOn(isStopping ? 'brake' : 'throttle');
  if (preferred.cost < UNSAFE_COST) return keysFor(preferred, isStopping);
  const other = routeOn(isStopping ? 'throttle' : 'brake');
  // A slow crash lasts more ticks than a fast one, so costs alone would favour the throttle.
  return other.cost < (isStopping ? UNSAFE_COST : 3 * preferred.cost)
    ? keysFor(other, !isStopping)
    : keysFor(preferred, isStopping);
}
