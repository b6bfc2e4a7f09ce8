import type { Hands, Rect } from 'oraksil';
import { gustOf, isSolid, windOn } from '../hazards.ts';
import { LANE_WIDTH, LANES, laneX, ROAD, topSpeedAt } from '../road.ts';
import type { channels, RacerTuning, Taxi } from '../state.ts';
import { type Keys, pressPedal, steerOnRoad, wayOf } from '../taxi.ts';
import { SWERVE } from '../traffic.ts';
import { findRoute, type Moment, type Route } from './route.ts';
import type { SeenCar, Sight } from './sight.ts';

/** What a tick spent inside each kind of thing costs a route. */
const CRASH = 1000;
const OIL = 150;
const PUDDLE = 10;
const TAILGATING = 3;
/** What each pixel away from the middle of the road costs in a tick. */
const DRIFT = 0.001;
/** A route that costs more than this touches something, so the bot tries the brake. */
const ALARM = 120;
/** The most ticks that the bot looks ahead. */
const HORIZON = 96;

/** Pixels of road in which a car at the top of the screen comes level with the taxi. */
const SIGHT_LENGTH = 1500;

/** Like a careful driver, the bot would rather not be within this many pixels of road behind anything solid. */
const FOLLOWING_DISTANCE = 160;

/** The part of the road's width that a car may take up when it gets here, going by its lamps. */
function reachOf(car: SeenCar): { x: number; width: number } {
  const lane = (car.x + car.width / 2 - ROAD.x) / LANE_WIDTH - 0.5;
  if (car.signal === 'both') {
    return { x: laneX(Math.floor(lane) + 0.5, car.width) - SWERVE, width: car.width + 2 * SWERVE };
  }
  if (car.signal === 'none') return car;
  // Just before its lamp goes out, a changer looks as it did before it set off, so its place on the screen decides.
  const nudge = car.y > 360 ? -0.01 : 0.01;
  const next = car.signal === 'right' ? Math.ceil(lane + nudge) : Math.floor(lane - nudge);
  return { x: laneX(next, car.width), width: car.width };
}

/** What each tick ahead holds if the pedal stays as given. */
function foresee(sight: Sight, start: Taxi, pedal: Taxi['pedal'], tuning: RacerTuning): Moment[] {
  const taxi = { ...start };
  const future: Moment[] = [];
  const distances: number[] = [];
  for (let tick = 0, distance = 0; tick < HORIZON && distance < SIGHT_LENGTH; tick++) {
    pressPedal(taxi, pedal, topSpeedAt(sight.stage, tuning), tuning);
    distance += taxi.speed;
    distances.push(distance);
    future.push({ zones: [], wind: 0, home: laneX((LANES - 1) / 2, taxi.width), pull: DRIFT });
  }
  const whileBeside = (thing: Rect, closing: number, gap = 6): Moment[] =>
    future.filter((_, tick) => {
      const y = thing.y + (distances[tick] ?? 0) * closing;
      return y + thing.height > taxi.y - gap && y < taxi.y + taxi.height + 6;
    });
  const block = (moments: Moment[], { x, width }: { x: number; width: number }, cost: number, thrill = 0): void => {
    const zone = { from: x - taxi.width + tuning.inset, to: x + width - tuning.inset, cost, thrill };
    for (const moment of moments) moment.zones.push(zone);
  };

  for (const car of sight.cars) {
    if (car.isWrecked) continue;
    block(whileBeside(car, car.closing), reachOf(car), CRASH, 0.25);
    block(whileBeside(car, car.closing, FOLLOWING_DISTANCE * car.closing), reachOf(car), TAILGATING);
  }
  for (const hazard of sight.hazards) {
    const moments = whileBeside(hazard, 1);
    if (gustOf(hazard) !== 0) for (const moment of moments) moment.wind = gustOf(hazard) * tuning.wind;
    else block(moments, hazard, isSolid(hazard) ? CRASH : hazard.kind === 'oil' ? OIL : PUDDLE);
    if (isSolid(hazard)) block(whileBeside(hazard, 1, FOLLOWING_DISTANCE), hazard, TAILGATING);
  }
  if (sight.stop) {
    const home = sight.stop.x + (LANE_WIDTH - taxi.width) / 2;
    for (const moment of whileBeside(sight.stop, 1)) Object.assign(moment, { home, pull: 0.03 });
  }
  return future.slice(
    0,
    Math.max(
      future.findLastIndex(({ zones, pull }) => zones.length > 0 || pull > DRIFT),
      18,
    ),
  );
}

/** Arcade: flat out along the cheapest route, and on the brake for a stop or when no route is clear. */
export function drive(sight: Sight, { held, hold, since }: Hands<typeof channels>, tuning: RacerTuning): Partial<Keys> {
  const taxi = { ...sight.taxi };
  for (const keys of since) {
    pressPedal(taxi, keys.down ? 'brake' : 'throttle', topSpeedAt(sight.stage, tuning), tuning);
    steerOnRoad(taxi, wayOf(keys), windOn(taxi, sight.hazards, tuning), tuning);
  }
  const routeOn = (pedal: Taxi['pedal']): Route =>
    findRoute(taxi, foresee(sight, taxi, pedal, tuning), hold, wayOf(held), tuning);
  const keysFor = ({ way }: Route, isBraking: boolean): Keys => ({
    left: way < 0,
    right: way > 0,
    up: !isBraking,
    down: isBraking,
  });

  const isStopping = sight.stop !== undefined && sight.stop.y + sight.stop.height > taxi.y - 250;
  const wished = routeOn(isStopping ? 'brake' : 'throttle');
  if (wished.cost < ALARM) return keysFor(wished, isStopping);
  const other = routeOn(isStopping ? 'throttle' : 'brake');
  // A slow crash lasts more ticks than a fast one, so costs alone would favour the throttle.
  return other.cost < (isStopping ? ALARM : 3 * wished.cost)
    ? keysFor(other, !isStopping)
    : keysFor(wished, isStopping);
}
