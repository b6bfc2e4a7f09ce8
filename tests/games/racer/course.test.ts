import { overlaps, Run, seededRandom } from 'oraksil';
import { expect, test } from 'vitest';
import { tuningOf } from '../../../src/core/play/tuning.ts';
import { MODELS_OF } from '../../../src/games/racer/arcade/cars.ts';
import { planClearLine } from '../../../src/games/racer/arcade/clear-line.ts';
import { planSection } from '../../../src/games/racer/arcade/course.ts';
import { isSolid } from '../../../src/games/racer/arcade/hazards.ts';
import { meetingOf } from '../../../src/games/racer/arcade/reservations.ts';
import {
  isOnScreen,
  laneX,
  ROAD,
  SECTION_LENGTH,
  SECTIONS_PER_DISTRICT,
} from '../../../src/games/racer/arcade/road.ts';
import { game } from '../../../src/games/racer/arcade/rules.ts';
import { TUNING } from '../../../src/games/racer/arcade/tuning.ts';
import { seeds } from '../../support/seeds.ts';
import { drive } from './road.ts';

/** The night, and then rush hours until nothing gets any harder. */
const STAGES = 8;
const setupOf = (seed) => ({ tuning: tuningOf(TUNING), course: (name, n) => seededRandom(seed, name, n) });

/** Drives at top speed and unharmed through every stage, and lists each rule of the road that is broken on the way. */
function survey(seed) {
  const run = new Run(game, { seed });
  const faults = new Set();
  const watched = new Map();
  let changes = 0;
  while (run.state.stage <= STAGES) {
    run.state.taxi.safeTicks = 2;
    run.step({ up: true });
    const { cars, hazards, taxi } = run.state;
    const solid = [...cars, ...hazards.filter(isSolid)].filter(isOnScreen);
    if (solid.some((a) => solid.some((b) => a !== b && overlaps(a, b)))) faults.add('overlap');
    for (const thing of [...cars, ...hazards]) {
      if (!watched.has(thing)) {
        if (thing.y + thing.height > 0) faults.add('appeared on the screen');
        watched.set(thing, { x: thing.x, shown: 0, signalled: 0 });
      }
      const watch = watched.get(thing);
      if (thing.x < ROAD.x || thing.x + thing.width > ROAD.x + ROAD.width) faults.add('left the road');
      if (!isOnScreen(thing)) continue;
      if (++watch.shown <= 30 && thing.y + thing.height > taxi.y) faults.add('came without warning');
      const direction = thing.x < watch.x ? 'left' : 'right';
      if (thing.x !== watch.x && thing.signal !== 'both') {
        if (thing.signal !== direction && Math.abs(thing.x - watch.x) > 1) faults.add('moved against its signal');
        if (watch.signalled < 30) faults.add('changed lane without indicating');
        changes++;
      }
      if (thing.signal === 'left' || thing.signal === 'right') watch.signalled++;
      watch.x = thing.x;
    }
    if (cars.length + hazards.length > 90) faults.add('kept too much');
  }
  return { faults: [...faults], changes };
}

test.each(seeds(4))(
  'on seed %i no car overlaps, pops into view, leaves the road or changes lane unannounced',
  (seed) => {
    const { faults, changes } = survey(seed);
    expect(faults).toEqual([]);
    expect(changes).toBeGreaterThan(0);
  },
);

test.each(seeds(4))('on seed %i a taxi that follows the clear line at top speed touches nothing', (seed) => {
  const run = new Run(game, { seed });
  const line = Array.from({ length: (STAGES + 1) * SECTIONS_PER_DISTRICT }, (_, n) =>
    planClearLine(n, setupOf(seed)),
  ).flat();
  const touches = [];
  while (run.state.stage <= STAGES && !run.over) {
    const { taxi, odometer } = run.state;
    const gap = line.findLast(({ y }) => y <= odometer).x + 12 - taxi.x - taxi.vx;
    const events = drive(run, { up: true, left: gap < -5, right: gap > 5 });
    touches.push(...events.filter((name) => ['crashed', 'glanced', 'slipped', 'splashed'].includes(name)));
  }
  expect(touches).toEqual([]);
});

test('no lane is a dead end: beside the back of every car there is a free lane', () => {
  for (const seed of seeds(10)) {
    for (let n = 0; n < STAGES * SECTIONS_PER_DISTRICT; n += 3) {
      const { cars, hazards } = planSection(n, setupOf(seed));
      const met = cars.map((car) => meetingOf(car, { x: car.toX, width: car.width }));
      const blocked = [...met, ...hazards.filter(isSolid).map((hazard) => meetingOf(hazard))];
      const isFree = (lane, y) =>
        lane >= 0 &&
        lane < 5 &&
        !blocked.some((box) => overlaps(box, { x: laneX(lane, 40), y: y - 160, width: 40, height: 320 }));
      const traps = met.filter(({ x, y, width }) => {
        const lane = Math.floor((x + width / 2 - ROAD.x) / 64);
        return !isFree(lane - 1, y) && !isFree(lane + 1, y);
      });
      expect(traps).toEqual([]);
    }
  }
});

test('every stop is at a kerb, on the clear line', () => {
  const stops = seeds(10).flatMap((seed) =>
    [1, 3, 9, 27].map((n) => ({
      stop: planSection(n, setupOf(seed)).stops[0],
      leg: planClearLine(n, setupOf(seed))[0],
    })),
  );
  expect(new Set(stops.map(({ stop }) => stop.x))).toEqual(new Set([laneX(0, 64), laneX(4, 64)]));
  for (const { stop, leg } of stops) {
    const meeting = meetingOf(stop);
    expect(stop.x).toBe(leg.x);
    expect(meeting.y + meeting.height).toBeLessThanOrEqual(leg.y + leg.height);
  }
});

test('the road is the same however it is driven', () => {
  const roadWhen = (input) => {
    const run = new Run(game, { seed: 5 });
    const cars = new Set();
    while (run.state.odometer < 3 * SECTION_LENGTH) {
      run.state.taxi.safeTicks = 2;
      run.step(input);
      for (const { model, entersAt, fromX } of run.state.cars) cars.add(`${model} ${entersAt} ${fromX}`);
    }
    return cars;
  };
  expect(roadWhen({ up: true, left: true })).toEqual(roadWhen({ down: true }));
});

const districtOf = (district) =>
  seeds(3).flatMap((seed) =>
    Array.from({ length: SECTIONS_PER_DISTRICT }, (_, n) =>
      planSection(district * SECTIONS_PER_DISTRICT + n, setupOf(seed)),
    ),
  );

test('each district has a hazard of its own', () => {
  const found = [0, 1, 2, 3].map((district) => {
    const names = districtOf(district).flatMap(({ cars, hazards }) => [
      ...cars.map(({ driver }) => driver),
      ...hazards.map(({ kind }) => kind),
    ]);
    return ['puddle', 'gustLeft', 'crates', 'courier'].filter((name) => names.includes(name));
  });
  expect(found).toEqual([['puddle'], ['gustLeft'], ['crates'], ['courier']]);
});

test('a driver can be told by the car, and buses are the slowest', () => {
  const cars = districtOf(3).flatMap((section) => section.cars);
  expect(cars.filter(({ model, driver }) => !MODELS_OF[driver].includes(model))).toEqual([]);
  expect(new Set(cars.map(({ driver }) => driver)).size).toBe(5);
  expect(cars.toSorted((a, b) => b.closingRate - a.closingRate)[0].driver).toBe('bus');
});

test('the traffic thickens through the night, and comes faster after dawn', () => {
  const [dusk, dawn, rushHour] = [0, 3, 4].map((district) => districtOf(district).flatMap(({ cars }) => cars));
  const closingRateOf = (cars) => cars.find(({ driver }) => driver === 'steady').closingRate;
  expect(dawn.length).toBeGreaterThan(1.2 * dusk.length);
  expect(closingRateOf(rushHour)).toBeGreaterThan(closingRateOf(dawn));
});
