import { firstOverlap, type Random, type Setup, type Size } from 'oraksil';
import { DISTRICTS, type District, LANE_WIDTH } from '../sizes.ts';
import { MODELS_OF, newCar } from './cars.ts';
import { entryLane, hasStop, planClearLine, stageOfSection } from './clear-line.ts';
import { isSolid } from './hazards.ts';
import { isWithin, meetingOf, type Reservations, reserve } from './reservations.ts';
import {
  districtOf,
  LANES,
  laneX,
  ROAD,
  SECTION_LENGTH,
  SECTIONS_PER_DISTRICT,
  TAXI_Y,
  topSpeedAt,
  yAt,
} from './road.ts';
import type { Car, Driver, Hazard, RacerTuning, State, Stop } from './state.ts';
import { SWERVE, WEAVE_LENGTH } from './traffic.ts';

/** Ordinary traffic goes at half the taxi's speed, and so comes down the screen at the other half. */
const NIGHT_FLOW = 0.5;
/** However slow the rush hour gets, traffic never quite stands still. */
const SLOWEST_FLOW = 0.9;
/** Pixels of road in which to get round a car, which is enough on the brake, and round roadworks at any speed. */
const CAR_BYPASS = 170;
const WORKS_BYPASS = 420;
const STOP_LENGTH = 420;
/** Positions that are tried for each thing before it is given up. */
const TRIES = 4;
/** Pixels of road from one of a car's tries to the next. */
const RETRY_STEP = 55;

/** Pixels that each kind of driver moves to either side of the middle of its path. */
const SWAYS: Readonly<Record<Driver, number>> = {
  steady: 0,
  bus: 0,
  courier: 0,
  changer: LANE_WIDTH / 2,
  swerver: SWERVE,
};

const HAZARD_SIZES: Readonly<Record<Hazard['kind'], Size>> = {
  works: { width: 56, height: 240 },
  crates: { width: 48, height: 52 },
  oil: { width: 48, height: 44 },
  puddle: { width: 60, height: 84 },
  gustLeft: { width: ROAD.width, height: 900 },
  gustRight: { width: ROAD.width, height: 900 },
};

/** What each district tries to put in a section. The bridge also has gusts, and downtown has couriers. */
const HAZARDS: Readonly<Record<District, readonly Hazard['kind'][]>> = {
  riverside: ['puddle', 'puddle', 'puddle', 'works', 'oil'],
  bridge: ['works', 'oil', 'oil'],
  tunnel: ['crates', 'crates', 'crates', 'oil'],
  downtown: ['works', 'oil', 'oil'],
};

/** Drivers are drawn from this list, and the first sections use only its beginning. */
const DRIVERS: readonly Driver[] = ['steady', 'steady', 'bus', 'steady', 'changer', 'steady', 'changer'];
/** The section in which swervers begin. */
const FIRST_SWERVER = 5;

export interface Section {
  cars: Car[];
  hazards: Hazard[];
  stops: Stop[];
}

/** A section while it is being planned. */
interface Plan extends Reservations, Section {
  readonly random: Random;
  /** Pixels that a changer comes down the screen, indicating, before it moves. */
  readonly signalLength: number;
}

/** After dawn comes the rush hour: the traffic slows down, so it comes at the taxi faster. */
function flowAt(stage: number, tuning: RacerTuning): number {
  return Math.min(NIGHT_FLOW + tuning.rushHour * Math.max(stage - DISTRICTS.length, 0), SLOWEST_FLOW);
}

/** Buses are slower than the flow and couriers quicker. Changers never slow down, so they have time to indicate. */
function closingRateOf(driver: Driver, flow: number): number {
  return { steady: flow, swerver: flow, bus: flow + 0.08, courier: flow - 0.05, changer: NIGHT_FLOW }[driver];
}

function randomEntry({ start, random }: Plan, closingRate: number): number {
  return Math.round(start + random.between(0, SECTION_LENGTH) - TAXI_Y / closingRate);
}

function newHazard(plan: Plan, kind: Hazard['kind'], lane: number): Hazard {
  const size = HAZARD_SIZES[kind];
  return {
    kind,
    x: laneX(lane, size.width),
    y: 0,
    ...size,
    entersAt: randomEntry(plan, 1),
    closingRate: 1,
    wasHit: false,
  };
}

/** A gust blows over the clear line too, since it can be steered against, but never over a stop. */
function tryGust(plan: Plan): Hazard | undefined {
  const gust = newHazard(plan, plan.random.pick(['gustLeft', 'gustRight'] as const), (LANES - 1) / 2);
  const meeting = meetingOf(gust);
  return isWithin(plan, meeting) && meeting.y > plan.start + 2 * STOP_LENGTH ? gust : undefined;
}

function tryHazard(plan: Plan, kind: Hazard['kind']): Hazard | undefined {
  const hazard = newHazard(plan, kind, plan.random.int(0, LANES - 1));
  const meeting = meetingOf(hazard);
  const others = plan.hazards.filter(({ width }) => width < ROAD.width).map((other) => meetingOf(other));
  if (!isWithin(plan, meeting) || firstOverlap(meeting, [...others, ...plan.keptClear])) return undefined;
  // A skid is no way round anything.
  if (kind === 'oil') plan.blocked.push(meeting);
  return !isSolid(hazard) || reserve(plan, hazard, { met: hazard, swept: hazard, bypass: WORKS_BYPASS })
    ? hazard
    : undefined;
}

/** Tries a car in each lane, from a random one on, so that it would meet the taxi at this odometer reading. */
function tryCar(plan: Plan, driver: Driver, meetsAt: number): Car | undefined {
  const { random } = plan;
  const car = newCar(random.pick(MODELS_OF[driver]));
  const keepsToALane = driver === 'steady' || driver === 'bus';
  const lanes = keepsToALane ? LANES : LANES - 1;
  const sway = SWAYS[driver] * random.pick([-1, 1]);
  const offCentre = driver === 'steady' ? random.int(-5, 5) : 0;
  const firstLane = random.int(0, lanes - 1);
  car.driver = driver;
  car.closingRate = closingRateOf(driver, plan.flow);
  car.entersAt = Math.round(meetsAt - TAXI_Y / car.closingRate);
  car.turnAt = driver === 'changer' ? plan.signalLength : random.int(0, WEAVE_LENGTH);
  for (let lane = firstLane; lane < firstLane + lanes; lane++) {
    const x = laneX((lane % lanes) + (keepsToALane ? 0 : 0.5), car.width) + offCentre;
    const swept = { x: x - SWAYS[driver], width: car.width + 2 * SWAYS[driver] };
    // A changer is over before it meets the taxi, so it may set out from the clear line, but never end there.
    const met = driver === 'changer' ? { x: x + sway, width: car.width } : swept;
    if (reserve(plan, car, { met, swept, bypass: CAR_BYPASS }))
      return Object.assign(car, { x: x - sway, fromX: x - sway, toX: x + sway });
  }
  return undefined;
}

/** Works along the section, fitting in a car about every `spacing` pixels wherever there is room. */
function fillWithCars(plan: Plan, drivers: readonly Driver[], spacing: number): void {
  let driver = plan.random.pick(drivers);
  for (
    let at = plan.start + CAR_BYPASS + plan.random.between(0, spacing / 2), misses = 0;
    at < plan.start + SECTION_LENGTH;
  ) {
    const car = tryCar(plan, driver, at);
    if (car) plan.cars.push(car);
    at += car ? plan.random.between(0, 2 * spacing) : RETRY_STEP;
    misses = car ? 0 : misses + 1;
    if (misses % TRIES === 0) driver = plan.random.pick(drivers);
  }
}

function addIfThereIsRoom<T>(list: T[], attempt: () => T | undefined): void {
  for (let tries = 0; tries < TRIES; tries++) {
    const thing = attempt();
    if (!thing) continue;
    list.push(thing);
    return;
  }
}

/** Section number `n` of the road. It depends on the seed and `n` alone. */
export function planSection(n: number, setup: Setup<RacerTuning>): Section {
  const { tuning } = setup;
  const stage = stageOfSection(n);
  const district = districtOf(stage);
  const random = setup.course('stretch', n);
  const reserved = {
    start: n * SECTION_LENGTH,
    flow: flowAt(stage, tuning),
    keptClear: planClearLine(n, setup),
    blocked: [],
    claims: [],
  };
  const signalLength = 30 + tuning.signalTicks * topSpeedAt(stage, tuning) * NIGHT_FLOW;
  const plan: Plan = { ...reserved, random, signalLength, cars: [], hazards: [], stops: [] };

  if (hasStop(n)) {
    const x = laneX(entryLane(n, setup), LANE_WIDTH);
    const entersAt = plan.start + STOP_LENGTH / 2 - TAXI_Y;
    // Not spread from a box: V8 would give each stop a shape of its own, which slows every collision test.
    plan.stops.push({ x, y: 0, width: LANE_WIDTH, height: STOP_LENGTH, entersAt, closingRate: 1, isServed: false });
  }
  if (district === 'bridge') addIfThereIsRoom(plan.hazards, () => tryGust(plan));
  for (const kind of HAZARDS[district].slice(0, n + 1)) addIfThereIsRoom(plan.hazards, () => tryHazard(plan, kind));

  // Drivers who take up two lanes would find no room if they came last.
  if (district === 'downtown') fillWithCars(plan, ['courier'], SECTION_LENGTH / 3);
  if (n >= FIRST_SWERVER) fillWithCars(plan, ['swerver'], SECTION_LENGTH);
  fillWithCars(
    plan,
    DRIVERS.slice(0, n + 3),
    Math.max(tuning.spacing - (tuning.spacingLoss * n) / SECTIONS_PER_DISTRICT, 0),
  );
  return { cars: plan.cars, hazards: plan.hazards, stops: plan.stops };
}

/** Keeps the road planned well beyond the top of the screen. */
export function planAhead(state: State, setup: Setup<RacerTuning>): void {
  if (state.odometer + SECTION_LENGTH / 2 < state.sectionsPlanned * SECTION_LENGTH) return;
  const { cars, hazards, stops } = planSection(state.sectionsPlanned++, setup);
  for (const thing of [...cars, ...hazards, ...stops]) thing.y = yAt(thing, state.odometer);
  state.cars.push(...cars);
  state.hazards.push(...hazards);
  state.stops.push(...stops);
}
