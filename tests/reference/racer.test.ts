import { Run, rect, seededRandom } from 'oraksil';
import { expect, test } from 'vitest';
import {
  BOUNCE,
  bounceOverlappingCars,
  carSpeedRange,
  collides,
  driveCars,
  game,
  moveOnScreen,
} from '../../src/games/racer/classic/rules.ts';
import { fittedSize } from '../../src/games/racer/models.ts';
import { reference } from '../support/reference.ts';

const { constants, scaling, speedByStage, collisions, screenClamp, traces } = reference('racer');
const sizeOf = ([width, height]) => ({ width, height });
const listed = ({ x, y, width, height }) => [x, y, width, height];

test('the road, the number of cars and the bounce are the tutorial’s', () => {
  expect({ ...game.size, carCount: new Run(game).state.cars.length, bounceX: BOUNCE }).toEqual({
    width: constants.width,
    height: constants.height,
    carCount: constants.carCount,
    bounceX: constants.bounceX,
  });
});

test('a narrow picture is fitted, with halves rounded to even', () => {
  expect(scaling.map(({ source }) => fittedSize(sizeOf(source)))).toEqual(scaling.map(({ scaled }) => sizeOf(scaled)));
});

test('the fastest car gains one with each stage, up to 15', () => {
  expect(speedByStage.map(({ stage }) => ({ stage, ...carSpeedRange(stage) }))).toEqual(speedByStage);
});

test('only the first box of a collision test is inset', () => {
  expect(collisions.map(({ a, b, inset }) => collides(rect(...a), rect(...b), inset))).toEqual(
    collisions.map(({ hit }) => hit),
  );
});

test('a move that would leave the screen is undone on that axis', () => {
  const moved = screenClamp.map((move) => {
    const box = rect(...move.rect);
    moveOnScreen(box, move.dx, move.dy);
    return listed(box);
  });
  expect(moved).toEqual(screenClamp.map(({ after }) => after));
});

test.each(traces)('$carCount cars at stage $stage drive, return and bounce as recorded', (trace) => {
  const played = { spawns: [], bounces: [], samples: [] };
  const { state, tuning } = new Run(game);
  const tick = { now: 0, tuning, course: () => seededRandom(1), emit() {} };
  // Only a bounce sets a car's x, and it sets the first car's and then the second's.
  const pushed = [];
  const recordedCar = (index) => {
    const next = trace.spawns[played.spawns.length];
    played.spawns.push({ ...next, frame: tick.now, car: index });
    const car = { ...fittedSize(sizeOf(next.source)), x: next.x, y: next.y, speed: next.speed, isRecorded: true };
    const set = (target, field, value) => {
      if (field === 'x') pushed.push(index);
      return Reflect.set(target, field, value);
    };
    return new Proxy(car, { set });
  };
  state.cars = Array.from({ length: trace.carCount }, (_, index) => recordedCar(index));
  for (; tick.now <= trace.frames; tick.now++) {
    const frame = tick.now;
    if (frame > 0) {
      driveCars(state, tick);
      // Python's random numbers are not ours, so each new car is swapped for the one that Pygame made.
      state.cars = state.cars.map((car, index) => (car.isRecorded ? car : recordedCar(index)));
      bounceOverlappingCars(state.cars, tick);
      while (pushed.length > 0) played.bounces.push([frame, ...pushed.splice(0, 2)]);
    }
    if (trace.samples.some((sample) => sample.frame === frame))
      played.samples.push({ frame, cars: state.cars.map(listed) });
  }
  expect(played).toEqual({ spawns: trace.spawns, bounces: trace.bounces, samples: trace.samples });
});
