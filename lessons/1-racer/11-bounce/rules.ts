// The rules: what the game remembers, and how that changes on each tick.

import { counted, defineGame, type SetupOf, type TickOf, tuned } from 'oraksil';
import { MODELS } from '../models.ts';

export const SCREEN = { width: 550, height: 800 };

// The numbers that set how the game feels: (value, lowest, highest).
const TUNING = {
  /** The taxi's speed, in pixels a tick. */
  steering: tuned(5, 1, 12),
  /** Twice Classic's cars, so that they meet more often. */
  cars: counted(10, 1, 12),
  /** Pixels along the taxi's edges that do not count in a crash. */
  inset: counted(5, 0, 15),
};

// What the player can press.
const CHANNELS = {
  left: 'button',
  right: 'button',
  up: 'button',
  down: 'button',
} as const;

/** Like a Pygame Rect: x and y are the top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Taxi extends Box {
  /** Its velocity: pixels a tick to the right, and downwards. */
  vx: number;
  vy: number;
}

export interface Car extends Box {
  /** Which of the 40 pictures it has. */
  model: number;
  speed: number;
  isWrecked: boolean;
}

export interface State {
  taxi: Taxi;
  /** `Car[]` is a list of cars. */
  cars: Car[];
  /** How many cars there have been so far. */
  carsMade: number;
  road: { distance: number; speed: number };
  stage: number;
}

/** What `start` is given: `tuning`, and `course` for random numbers. */
type GameSetup = SetupOf<typeof TUNING>;
/** What `step` is given: `input`, `tuning` and more. */
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, []>;

function start(setup: GameSetup): State {
  const state: State = {
    taxi: { x: 275, y: 650, width: 40, height: 102, vx: 0, vy: 0 },
    cars: [],
    carsMade: 0,
    road: { distance: 0, speed: roadSpeed(1) },
    // A late stage, in which fast cars catch up with slow ones.
    stage: 5,
  };
  while (state.cars.length < setup.tuning.cars) {
    state.cars.push(spawnCar(state, setup));
  }
  return state;
}

function step(state: State, tick: GameTick): void {
  scrollRoad(state);
  steerTaxi(state.taxi, tick);
  driveCars(state, tick);
  bounceOverlappingCars(state.cars);
  resolveCrashes(state, tick);
}

function roadSpeed(stage: number): number {
  return Math.min(stage + 8, 18);
}

function scrollRoad(state: State): void {
  state.road.speed = roadSpeed(state.stage);
  state.road.distance += state.road.speed;
}

// `{ input, tuning }` takes those two fields out of the tick,
// so `input` is short for `tick.input`.
function steerTaxi(taxi: Taxi, { input, tuning }: GameTick): void {
  taxi.vx = 0;
  taxi.vy = 0;
  if (input.left) taxi.vx -= tuning.steering;
  if (input.right) taxi.vx += tuning.steering;
  if (input.up) taxi.vy -= tuning.steering;
  if (input.down) taxi.vy += tuning.steering;
  moveOnScreen(taxi, taxi.vx, taxi.vy);
}

/** Moves a box by dx and dy, unless it would leave the screen. */
export function moveOnScreen(box: Box, dx: number, dy: number): void {
  const x = box.x + dx;
  const y = box.y + dy;
  if (x >= 0 && x + box.width <= SCREEN.width) box.x = x;
  if (y >= 0 && y + box.height <= SCREEN.height) box.y = y;
}

/** The slowest and the fastest that a new car can be. */
function carSpeedRange(stage: number): { min: number; max: number } {
  return { min: 5, max: Math.min(stage + 5, 15) };
}

/** Makes a car with a random picture, position and speed. */
export function spawnCar(state: State, { course }: GameSetup): Car {
  // Each car gets its own random numbers.
  const random = course('car', state.carsMade);
  state.carsMade += 1;

  // `const { a, b } = thing` takes the fields a and b out of an object.
  const { model, width, height } = random.pick(MODELS);
  const { min, max } = carSpeedRange(state.stage);
  const x = random.int(0, SCREEN.width - width - 1);
  const y = random.int(-150, -51);
  const speed = random.int(min, max);

  // `{ x, y }` is short for `{ x: x, y: y }`.
  return { x, y, width, height, model, speed, isWrecked: false };
}

export function driveCars(state: State, tick: GameTick): void {
  // `entries` is Python's enumerate.
  for (const [index, car] of state.cars.entries()) {
    car.y += car.speed;
    if (car.y > SCREEN.height) {
      state.cars[index] = spawnCar(state, tick);
    }
  }
}

/** Whether two boxes overlap. `inset` shrinks `a` on every side. */
export function collides(a: Box, b: Box, inset = 0): boolean {
  const left = a.x + inset;
  const right = a.x + a.width - inset;
  const top = a.y + inset;
  const bottom = a.y + a.height - inset;
  return left < b.x + b.width && right > b.x && top < b.y + b.height && bottom > b.y;
}

/** Tests each car against those after it. `slice(n)` is `[n:]`. */
export function bounceOverlappingCars(cars: Car[]): void {
  for (const [index, a] of cars.entries()) {
    for (const b of cars.slice(index + 1)) {
      if (!collides(a, b)) continue;
      pushApart(a, b);
    }
  }
}

/** Pixels that each of two overlapping cars moves sideways in a tick. */
export const BOUNCE = 4;

function pushApart(a: Car, b: Car): void {
  // The direction from b to a: 1 is right or down, and -1 is left or up.
  const directionX = a.x > b.x ? 1 : -1;
  const directionY = a.y > b.y ? 1 : -1;
  a.x += directionX * BOUNCE;
  b.x -= directionX * BOUNCE;
  a.y += directionY * a.speed;
  b.y -= directionY * b.speed;
}

function resolveCrashes(state: State, { tuning }: GameTick): void {
  for (const car of state.cars) {
    if (collides(state.taxi, car, tuning.inset)) car.isWrecked = true;
  }
}

// This hands the game to the library. You need not change it.
export const game = defineGame({
  id: 'racer',
  size: SCREEN,
  channels: CHANNELS,
  modes: { classic: { revision: 1, tuning: TUNING } },
  start,
  step,
  status: () => ({ score: 0, outcome: 'playing' }),
});
