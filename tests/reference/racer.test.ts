import { rect } from 'oraksil';
import { expect, test } from 'vitest';
import { BOUNCE, bounceOverlappingCars, driveFreely, speedRange } from '../../src/games/racer/free-traffic.ts';
import { fittedSize, newCar } from '../../src/games/racer/models.ts';
import { racer } from '../../src/games/racer/rules.ts';
import { hits, moveOnScreen } from '../../src/games/racer/taxi.ts';
import { classic } from '../../src/games/racer/tuning.ts';
import { reference } from '../support/reference.ts';

const { constants, scaling, speedByStage, collisions, screenClamp, traces } = reference('racer');
const sizeOf = ([width, height]) => ({ width, height });
const listed = ({ x, y, width, height }) => [x, y, width, height];

test('the road, the number of cars and the bounce are the tutorial’s', () => {
  expect({ ...racer.size, carCount: classic.cars.value, bounceX: BOUNCE }).toEqual({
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
  expect(speedByStage.map(({ stage }) => ({ stage, ...speedRange(stage) }))).toEqual(speedByStage);
});

test('only the first box of a collision test is inset', () => {
  expect(collisions.map(({ a, b, inset }) => hits(rect(...a), rect(...b), inset))).toEqual(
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
  let frame = 0;
  const spawn = (car) => {
    const next = trace.spawns[played.spawns.length];
    played.spawns.push({ ...next, frame, car });
    return { ...newCar(0), ...fittedSize(sizeOf(next.source)), x: next.x, y: next.y, speed: next.speed };
  };
  const cars = Array.from({ length: trace.carCount }, (_, car) => spawn(car));
  for (; frame <= trace.frames; frame++) {
    if (frame > 0) {
      driveFreely(cars, spawn);
      bounceOverlappingCars(cars, (first, second) => played.bounces.push([frame, first, second]));
    }
    if (trace.samples.some((sample) => sample.frame === frame)) played.samples.push({ frame, cars: cars.map(listed) });
  }
  expect(played).toEqual({ spawns: trace.spawns, bounces: trace.bounces, samples: trace.samples });
});
