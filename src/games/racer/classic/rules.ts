// Bullet Taxi, Classic: steer a taxi around the cars that come down the road.
//
// This file holds all the rules. It draws nothing and plays no sound: view.ts does that.
// As in Pygame, x grows to the right and y grows downwards, and both are in pixels.
// Time is counted in ticks. There are 60 ticks in a second, so a speed of 5 is 300 pixels a second.

import { centreOf, counted, defineGame, intersection, type SetupOf, type TickOf, tuned } from 'oraksil';
import { MODELS } from '../models.ts';

// 1. The numbers

export const SCREEN = { width: 550, height: 800 };

// The workshop (the page for trying changes) has a slider for each: (value, lowest, highest).
// `tuned` allows any number, and `counted` only whole numbers.
const TUNING = {
  /** The taxi's speed, in pixels a tick. */
  steering: tuned(5, 1, 12),
  /** How many cars are on the road. */
  cars: counted(5, 1, 12),
  /** Pixels along each edge of the taxi that do not count in a crash. */
  inset: counted(5, 0, 15),
  lives: counted(5, 1, 9),
  /** Ticks after a crash in which the taxi cannot crash again. */
  protectionTicks: counted(90, 0, 300),
  /** Points for each car that leaves the bottom of the screen. */
  passPoints: counted(10, 1, 100),
  /** Ticks from the last crash to the result screen. */
  endingTicks: counted(75, 1, 180),
};

// What the player can press. `input.left` is true while the left key is down.
// `as const` lets TypeScript check the spelling of these names wherever they are used.
const CHANNELS = { left: 'button', right: 'button', up: 'button', down: 'button' } as const;

/** What can happen. `emit('crashed', position)` tells the view, which plays a sound and an effect there. */
const EVENTS = ['passed', 'bounced', 'crashed', 'wrecked', 'stageBegan'] as const;

// 2. The state: everything that the game remembers from one tick to the next
// An `interface` lists an object's fields and their types. A new field goes in `State`, and gets its value in `start`.

/** Like a Pygame Rect: x and y are the top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `extends Box` means that it has all the fields of a Box, and these too. */
export interface Taxi extends Box {
  /** Its velocity: pixels a tick to the right, and downwards. */
  vx: number;
  vy: number;
}

export interface Car extends Box {
  /** Which of the 40 pictures it has. */
  model: number;
  /** Pixels a tick, downwards. */
  speed: number;
  isWrecked: boolean;
}

export interface State {
  taxi: Taxi;
  /** `Car[]` is a list of cars. */
  cars: Car[];
  /** How many cars there have been so far. */
  carsMade: number;
  /** How many pixels the road has scrolled, and how many it scrolls in a tick. */
  road: { distance: number; speed: number };
  lives: number;
  /** Counts down after a crash. Until it is 0, cars pass through the taxi. */
  protectionTicksLeft: number;
  score: number;
  stage: number;
  stageStartTick: number;
  /** Counts down after the last crash. The game is over at 0. */
  endingTicksLeft: number;
}

// 3. The loop: the library calls `start` once, and then `step` on every tick
// You need not change these types: they follow TUNING, CHANNELS and EVENTS.

/** What `start` is given: `tuning` has the values of TUNING, and `course` makes random numbers. */
type GameSetup = SetupOf<typeof TUNING>;
/** What `step` is given: the same, and also `input`, `emit`, and `now`, which is the number of this tick. */
type GameTick = TickOf<typeof CHANNELS, typeof TUNING, typeof EVENTS>;

function start(setup: GameSetup): State {
  const state: State = {
    taxi: { x: 275, y: 650, width: 40, height: 102, vx: 0, vy: 0 },
    cars: [],
    carsMade: 0,
    road: { distance: 0, speed: roadSpeed(1) },
    lives: setup.tuning.lives,
    protectionTicksLeft: 0,
    score: 0,
    stage: 1,
    stageStartTick: 0,
    endingTicksLeft: setup.tuning.endingTicks,
  };
  while (state.cars.length < setup.tuning.cars) state.cars.push(spawnCar(state, setup));
  return state;
}

function step(state: State, tick: GameTick): void {
  if (state.lives === 0) {
    slideToStop(state);
    return;
  }
  scrollRoad(state);
  steerTaxi(state.taxi, tick);
  driveCars(state, tick);
  bounceOverlappingCars(state.cars, tick);
  resolveCrashes(state, tick);
  advanceStage(state, tick);
}

export const game = defineGame({
  id: 'racer',
  size: SCREEN,
  channels: CHANNELS,
  events: EVENTS,
  // `revision` is the version of these rules. `medals` are the scores for bronze, silver and gold.
  modes: { classic: { revision: 2, tuning: TUNING, medals: [500, 2000, 7000] } },
  start,
  step,
  // The library asks this whether the game is over. `(state) => ...` is Python's `lambda state: ...`,
  // and `test ? a : b` is `a if test else b`.
  status: (state) => ({ score: state.score, outcome: state.endingTicksLeft > 0 ? 'playing' : 'lost' }),
  // A replay (a recorded game) is checked against these numbers, to show that it plays the same way again.
  observe: (state) => [state.taxi.x, state.taxi.y, state.road.distance, state.lives],
});

// 4. The road and the taxi

/** The road scrolls a little faster than the fastest car, so the cars seem to drive forwards. */
function roadSpeed(stage: number): number {
  return Math.min(stage + 8, 18);
}

function scrollRoad(state: State): void {
  state.road.speed = roadSpeed(state.stage);
  state.road.distance += state.road.speed;
}

// `{ input, tuning }` takes those fields out of the tick, so `input` is short for `tick.input`.
function steerTaxi(taxi: Taxi, { input, tuning }: GameTick): void {
  taxi.vx = 0;
  taxi.vy = 0;
  if (input.left) taxi.vx -= tuning.steering;
  if (input.right) taxi.vx += tuning.steering;
  if (input.up) taxi.vy -= tuning.steering;
  if (input.down) taxi.vy += tuning.steering;
  moveOnScreen(taxi, taxi.vx, taxi.vy);
}

/** Skips a move that would leave the screen. x and y are tested separately, so the taxi can slide along an edge. */
export function moveOnScreen(box: Box, dx: number, dy: number): void {
  const x = box.x + dx;
  const y = box.y + dy;
  if (x >= 0 && x + box.width <= SCREEN.width) box.x = x;
  if (y >= 0 && y + box.height <= SCREEN.height) box.y = y;
}

// 5. The other cars

/** The slowest and the fastest that a new car can be. */
export function carSpeedRange(stage: number): { min: number; max: number } {
  return { min: 5, max: Math.min(stage + 5, 15) };
}

/** Makes a car with a random picture, position and speed, at the top of the road. */
export function spawnCar(state: State, { course }: GameSetup): Car {
  // Each car gets its own random numbers, so two players with the same seed meet the same cars.
  // For a new kind of thing, use a new name and its own count: `course('coin', state.coinsMade)`.
  const random = course('car', state.carsMade);
  state.carsMade += 1;

  // MODELS has the picture number, width and height of each kind of car.
  // `pick` is Python's random.choice. `int` is random.randint: both ends are included.
  const { model, width, height } = random.pick(MODELS);
  const { min, max } = carSpeedRange(state.stage);
  const x = random.int(0, SCREEN.width - width - 1);
  const y = random.int(-150, -51);
  const speed = random.int(min, max);
  return { x, y, width, height, model, speed, isWrecked: false };
}

/** A car that leaves the bottom of the screen scores, and a new one takes its slot in the list. */
export function driveCars(state: State, tick: GameTick): void {
  // `entries` is Python's enumerate.
  for (const [index, car] of state.cars.entries()) {
    car.y += car.speed;
    if (car.y > SCREEN.height) {
      state.cars[index] = spawnCar(state, tick);
      state.score += tick.tuning.passPoints;
      tick.emit('passed');
    }
  }
}

// 6. Collisions

/** Whether two boxes overlap. `inset` shrinks the first one on every side, so that a light touch is forgiven. */
export function collides(a: Box, b: Box, inset = 0): boolean {
  const left = a.x + inset;
  const right = a.x + a.width - inset;
  const top = a.y + inset;
  const bottom = a.y + a.height - inset;
  return left < b.x + b.width && right > b.x && top < b.y + b.height && bottom > b.y;
}

/** Tests each pair of cars once: every car against those after it. `slice(n)` is Python's `[n:]`. */
export function bounceOverlappingCars(cars: Car[], { now, emit }: GameTick): void {
  for (const [index, a] of cars.entries()) {
    for (const b of cars.slice(index + 1)) {
      if (!collides(a, b)) continue;
      pushApart(a, b);
      // A bounce lasts for several ticks, and sparks on every one of them would be too many.
      if (a.y > 0 && now % 4 === 0) emit('bounced', centreOf(a));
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

// 7. Lives and stages

function resolveCrashes(state: State, { tuning, emit }: GameTick): void {
  const { taxi } = state;
  if (state.protectionTicksLeft > 0) state.protectionTicksLeft -= 1;
  for (const car of state.cars) {
    const isSafe = state.protectionTicksLeft > 0 || state.lives === 0;
    if (!isSafe && collides(taxi, car, tuning.inset)) {
      state.lives -= 1;
      state.protectionTicksLeft = tuning.protectionTicks;
      // The explosion goes in the middle of the area where the two boxes overlap. `a ?? b` is b if there is no a.
      const point = centreOf(intersection(taxi, car) ?? car);
      emit('crashed', point);
      if (state.lives === 0) emit('wrecked', centreOf(taxi));
      knockAside(car, taxi);
    }
  }
}

/** Throws the car clear of the taxi, to the nearer side. */
function knockAside(car: Car, taxi: Taxi): void {
  const gap = 20;
  const isOnTheLeft = centreOf(car).x < centreOf(taxi).x;
  car.x = isOnTheLeft ? taxi.x - car.width - gap : taxi.x + taxi.width + gap;
  car.isWrecked = true;
}

/** Stage 1 begins at 0 points, and the next ones at 1,000, 2,000, 4,000, 7,000, 11,000 and so on. */
export function scoreForStage(stage: number): number {
  if (stage === 1) return 0;
  return 1000 + 500 * (stage - 1) * (stage - 2);
}

function advanceStage(state: State, { now, emit }: GameTick): void {
  if (state.score < scoreForStage(state.stage + 1)) return;
  state.stage += 1;
  state.stageStartTick = now;
  // `undefined` is Python's None: a number is sent, but no position.
  emit('stageBegan', undefined, state.stage);
}

/** After the last crash the road slows to a stop. The cars have stopped driving, so they scroll with it. */
function slideToStop(state: State): void {
  const { road } = state;
  road.speed = Math.max(road.speed - 0.2, 0);
  road.distance += road.speed;
  for (const car of state.cars) car.y += road.speed;
  state.endingTicksLeft -= 1;
}
