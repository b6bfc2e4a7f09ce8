import fc from 'fast-check';
import { atan2, bearing, hypot, rect, turnBetween } from 'oraksil';
import {
  aimed,
  angled,
  byRank,
  compilePatterns,
  createEmitter,
  createSwarm,
  curve,
  every,
  homing,
  layered,
  nWay,
  orbit,
  pause,
  randomly,
  reachSpeed,
  removeBullet,
  ring,
  sequence,
  shot,
  spiral,
  split,
  stepSwarm,
  volley,
  wind,
} from 'oraksil/parts';
import { expect, test } from 'vitest';
import { tryPattern } from './try-pattern.ts';

const one = shot({ speed: 2 });
const courseOf = ({ swarm }, index = 0) => atan2(swarm.vy[index], swarm.vx[index]);

test('a shot goes down by default, and first moves in the tick after it is fired', () => {
  const trial = tryPattern(shot({ speed: 2, look: 3 })).play();
  expect(trial.shots).toEqual([{ tick: 1, angle: 90, speed: 2, look: 3 }]);
  expect(trial.swarm.y[0]).toBe(0);
  expect(trial.play().swarm.y[0]).toBe(2);
});

test('an aimed shot flies at the target, wherever that is', () => {
  const axis = fc.integer({ min: -900, max: 900 });
  fc.assert(
    fc.property(axis, axis, (x, y) => {
      fc.pre(x !== 0 || y !== 0);
      const trial = tryPattern(aimed(one), { target: { x, y }, capacity: 1 }).play();
      expect(Math.abs(turnBetween(courseOf(trial), bearing({ x: 0, y: 0 }, { x, y })))).toBeLessThan(1e-11);
      expect(hypot(trial.swarm.vx[0], trial.swarm.vy[0])).toBeCloseTo(2, 12);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an n-way fan is spread evenly about its heading, and a fan of one goes straight', () => {
  expect(
    tryPattern(nWay(3, 60, one))
      .play()
      .all('angle'),
  ).toEqual([60, 90, 120]);
  expect(
    tryPattern(nWay(2, 60, one))
      .play()
      .all('angle'),
  ).toEqual([60, 120]);
  expect(
    tryPattern(nWay(1, 60, one))
      .play()
      .all('angle'),
  ).toEqual([90]);
});

test('a ring closes evenly even when its count is not whole', () => {
  expect(
    tryPattern(ring(byRank(4, 5), one))
      .play()
      .all('angle'),
  ).toEqual([90, 180, 270, 0]);
});

test('a spiral turns a step at each interval', () => {
  const trial = tryPattern(spiral({ every: 5, turn: 20, count: 3 }, one)).play(40);
  expect([trial.all('tick'), trial.all('angle')]).toEqual([
    [1, 6, 11],
    [90, 110, 130],
  ]);
});

test('shapes nest, and each leaves the heading as it found it', () => {
  const trial = tryPattern(aimed(sequence(ring(2, nWay(2, 20, layered(2, 1.5, one))), angled(45, one)))).play();
  expect(trial.all('angle')).toEqual([350, 350, 10, 10, 170, 170, 190, 190, 45]);
  expect(trial.all('speed')).toEqual([2, 3, 2, 3, 2, 3, 2, 3, 2]);
});

test('a list of patterns runs at the same time', () => {
  expect(
    tryPattern([every(4, one), sequence(pause(1), volley(2, 1, one))])
      .play(9)
      .all('tick'),
  ).toEqual([1, 2, 3, 5, 9]);
});

test('amounts follow the rank and the random source', () => {
  const pattern = sequence(shot({ speed: byRank(2, 6) }), shot({ speed: randomly(4, 8) }));
  expect(tryPattern(pattern, { rank: 0.75 }).play().all('speed')).toEqual([5, 5]);
});

test('a bullet curves, changes speed and drifts all at once, and then flies on', () => {
  const { swarm } = tryPattern(
    shot({ speed: 2, does: sequence(curve(-9, 10), reachSpeed(5, 10), wind(0, 1, 10)) }),
  ).play(30);
  expect([swarm.vx[0], swarm.vy[0]]).toEqual([5, 1]);
  expect(swarm.scripts.count).toBe(0);
});

test('a splitting bullet is replaced by its pattern, in its own direction', () => {
  const trial = tryPattern(angled(-90, shot({ speed: 2, does: split(10, nWay(2, 90, one)) }))).play(12);
  expect(trial.all('angle')).toEqual([0, 315, 45]);
  expect([...trial.swarm.x.subarray(0, trial.swarm.count)]).toEqual([20, 20]);
});

test('a homing shot turns no faster than its limit, and gives up', () => {
  const trial = tryPattern(shot({ speed: 1, does: homing(2, 20) }), { target: { x: 5000, y: 0 } }).play(2);
  for (let tick = 1; tick <= 20; tick++) expect(courseOf(trial.play())).toBeCloseTo(90 - 2 * tick);
  expect(courseOf(trial.play(50))).toBeCloseTo(50);
});

test.each([3, -3])('orbiting bullets keep their distance from a centre that flies on, at spin %i', (spin) => {
  const trial = tryPattern(orbit({ count: 5, radius: 40, spin, speed: 2 })).play(40);
  const angleOf = () => atan2(trial.swarm.y[0] - 2 * (trial.now - 2), trial.swarm.x[0]);
  for (let tick = 0; tick < 200; tick++) {
    const before = angleOf();
    const { swarm, now } = trial.play();
    for (let index = 0; index < 5; index++)
      expect(hypot(swarm.x[index], swarm.y[index] - 2 * (now - 2))).toBeCloseTo(40, 1);
    expect(turnBetween(before, angleOf())).toBeCloseTo(spin, 1);
  }
});

test("removing a bullet ends its script, and leaves the others' with their own bullets", () => {
  const trial = tryPattern(nWay(3, 180, shot({ speed: 1, does: split(10, one) }))).play(3);
  removeBullet(trial.swarm, 0);
  expect(trial.play(10).all('angle').slice(3)).toEqual([90, 180]);
  expect(trial.swarm.count).toBe(2);
});

test('shots past either capacity are dropped, and culled bullets free their scripts', () => {
  expect(tryPattern(ring(9, one), { capacity: 4 }).play().swarm.count).toBe(4);
  const trial = tryPattern(every(10, ring(9, shot({ speed: 5, does: pause(999) }))), {
    scripted: 2,
    bounds: rect(-9, -9, 18, 18),
  });
  expect(trial.play(11).all('tick')).toEqual([1, 1, 11, 11]);
});

test('a snapshot of a swarm and its emitter plays on exactly as the original does', () => {
  const seeds = shot({
    speed: 3,
    does: sequence(homing(3, 12), split(5, orbit({ count: 3, radius: 9, spin: 4, speed: 1 }))),
  });
  const trial = tryPattern(spiral({ every: 3, turn: 17 }, ring(3, seeds))).play(25);
  const saved = structuredClone({ swarm: trial.swarm, emitter: trial.emitter });
  const { swarm } = trial.play(40);
  expect(swarm.count).toBeGreaterThan(100);
  expect(Object.assign(trial, saved).play(40).swarm).toEqual(swarm);
});

test('a wrong name, a wrong swarm and a pattern that never pauses are each explained', () => {
  const compiled = compilePatterns({ rain: one });
  expect(() => createEmitter(compiled, 'hail', { x: 0, y: 0 })).toThrow(/"hail".*rain/);
  expect(() => stepSwarm(createSwarm({ capacity: 1 }), compiled, [], {})).toThrow(/not made for these patterns/);
  expect(() => tryPattern(every(0, one)).play()).toThrow(/every\(\) runs too many commands/);
});
