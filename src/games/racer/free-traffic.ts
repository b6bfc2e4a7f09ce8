import { centreOf, type Random } from 'oraksil';
import { MODELS, newCar } from './models.ts';
import { SCREEN } from './road.ts';
import type { Car, RacerTick, State } from './state.ts';
import { hits } from './taxi.ts';

/** Pixels that each of two overlapping cars is pushed sideways in a tick. */
export const BOUNCE = 4;

/** Pixels a tick, both ends included. */
export function speedRange(stage: number): { min: number; max: number } {
  return { min: 5, max: Math.min(stage + 5, 15) };
}

/** Any of the forty cars, anywhere above the road. */
export function spawnCar(random: Random, stage: number): Car {
  const car = newCar(random.int(0, MODELS.length - 1));
  const { min, max } = speedRange(stage);
  return {
    ...car,
    x: random.int(0, SCREEN.width - car.width - 1),
    y: random.int(-150, -51),
    speed: random.int(min, max),
  };
}

/** Each car comes down at its own speed. One that leaves the bottom is replaced by `respawn`. */
export function driveFreely(cars: Car[], respawn: (index: number) => Car): void {
  for (const [index, car] of cars.entries()) {
    car.y += car.speed;
    if (car.y > SCREEN.height) cars[index] = respawn(index);
  }
}

function bounce(a: Car, b: Car): void {
  const across = a.x > b.x ? 1 : -1;
  const along = a.y > b.y ? 1 : -1;
  a.x += across * BOUNCE;
  b.x -= across * BOUNCE;
  a.y += along * a.speed;
  b.y -= along * b.speed;
}

export function bounceOverlappingCars(cars: Car[], onBounce: (first: number, second: number) => void): void {
  for (const [first, a] of cars.entries()) {
    for (const [second, b] of cars.entries()) {
      if (second <= first || !hits(a, b, 0)) continue;
      bounce(a, b);
      onBounce(first, second);
    }
  }
}

/** Pixels a tick that Classic's road rolls by: a little more than its fastest car. */
export function classicRoadSpeed(stage: number): number {
  return Math.min(stage + 8, 18);
}

export function rollRoad(state: State): void {
  state.taxi.speed = classicRoadSpeed(state.stage);
  state.odometer += state.taxi.speed;
}

/** Each car that gets past scores, and comes back as another. */
export function driveFreeTraffic(state: State, { tuning, course, emit }: RacerTick): void {
  driveFreely(state.cars, () => {
    state.score += tuning.passPoints;
    emit('passed');
    return spawnCar(course('car', state.planned++), state.stage);
  });
}

/** Cars that overlap bounce apart, with sparks where that can be seen. */
export function jostleCars({ cars }: State, { now, emit }: RacerTick): void {
  bounceOverlappingCars(cars, (index) => {
    const car = cars[index];
    if (car && car.y > 0 && now % 4 === 0) emit('bounced', centreOf(car));
  });
}
