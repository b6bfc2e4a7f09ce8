import fc from 'fast-check';
import {
  approach,
  atan2,
  bearing,
  cos,
  exp,
  heading,
  hypot,
  pow,
  removeWhere,
  roundTo,
  seededRandom,
  sin,
  smoothstep,
  turnBetween,
  wrap,
} from 'oraksil';
import { expect, test } from 'vitest';
import { SEEDED } from '../support/runs.ts';

test('the portable functions agree with the native ones, in degrees', () => {
  const number = fc.integer({ min: -720_000, max: 720_000 }).map((thousandths) => thousandths / 1000);
  fc.assert(
    fc.property(number, number, (a, b) => {
      expect(sin(a)).toBeCloseTo(Math.sin((a * Math.PI) / 180), 12);
      expect(cos(a)).toBeCloseTo(Math.cos((a * Math.PI) / 180), 12);
      expect(atan2(a, b)).toBeCloseTo((Math.atan2(a, b) * 180) / Math.PI, 10);
      expect(hypot(a, b)).toBeCloseTo(Math.hypot(a, b), 10);
      expect(pow(Math.abs(a), b / 720)).toBeCloseTo(Math.abs(a) ** (b / 720), 9);
      expect(exp(a / 200)).toBeCloseTo(Math.exp(a / 200), 10);
    }),
    SEEDED,
  );
});

test('quarter turns are exact: 0 is right and 90 is down', () => {
  expect([0, 90, 180, -90, 450].map((angle) => heading(angle, 2))).toEqual([
    { x: 2, y: 0 },
    { x: 0, y: 2 },
    { x: -2, y: 0 },
    { x: 0, y: -2 },
    { x: 0, y: 2 },
  ]);
  expect(bearing({ x: 1, y: 1 }, { x: 1, y: 5 })).toBe(90);
});

test('turns take the shorter way, wrap is never negative, and approach never overshoots', () => {
  expect([turnBetween(350, 10), turnBetween(10, 350), wrap(-1, 5), approach(1, 2, 5), approach(3, 0, 1)]).toEqual([
    20, -20, 4, 2, 2,
  ]);
});

test('removing from a group visits each member once and keeps the order', () => {
  const group = [1, 2, 2, 3, 4];
  const visited = [];
  removeWhere(group, (member) => visited.push(member) && member % 2 === 0);
  expect([group, visited]).toEqual([
    [1, 3],
    [1, 2, 2, 3, 4],
  ]);
});

test('the first numbers of neighbouring seeds and pieces are evenly spread, ends included', () => {
  for (const first of [(n) => seededRandom(n, 'road', 0), (n) => seededRandom(1, 'road', n)]) {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let n = 0; n < 6000; n++) counts[first(n).int(1, 6) - 1]++;
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(110);
  }
});

test('a shuffle is a copy with the same items, in any order', () => {
  const items = ['a', 'b', 'c'];
  const random = seededRandom(1);
  const orders = new Set(Array.from({ length: 100 }, () => random.shuffle(items).join('')));
  expect([[...orders].sort(), items]).toEqual([
    ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'],
    ['a', 'b', 'c'],
  ]);
});

test('a smoothstep is slow at both ends, and holds still outside them', () => {
  expect([-1, 0, 0.25, 0.5, 0.75, 1, 2].map(smoothstep)).toEqual([0, 0, 0.15625, 0.5, 0.84375, 1, 1]);
});

test('rounding to a step gives the nearest multiple, and a half goes up', () => {
  expect([roundTo(5.9, 4), roundTo(6, 4), roundTo(-7, 4), roundTo(-6, 4), roundTo(0.8, 0.25)]).toEqual([
    4, 8, -8, -4, 0.75,
  ]);
});

test('wrap leaves a value in range as it is, and never gives the size or a negative zero', () => {
  expect([0.1, -0.5, -360, 720, -1e-20].map((value) => wrap(value, 360))).toEqual([0.1, 359.5, 0, 0, 0]);
});

test('drawInto stores the number that next would have given', () => {
  const [random, cells] = [seededRandom(3), new Float64Array(2)];
  random.drawInto(cells, 1);
  cells[0] = random.next();
  const twin = seededRandom(3);
  expect([cells[1], cells[0]]).toEqual([twin.next(), twin.next()]);
});

test('random.int gives only the whole numbers between fractional bounds', () => {
  const random = seededRandom(1);
  expect(new Set(Array.from({ length: 200 }, () => random.int(0.5, 3.5)))).toEqual(new Set([1, 2, 3]));
});

test.each([0.5, Number.NaN])('a seed of %s is refused', (seed) => {
  expect(() => seededRandom(seed)).toThrow(/whole number/);
});
