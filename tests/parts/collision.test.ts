import fc from 'fast-check';
import { distance, overlaps, rect } from 'oraksil';
import { castRay, hasLineOfSight, overlappingPairs, slideBox, spatialIndex } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { SEEDED } from '../support/runs.ts';
import { anyRoom, isBoxInSolid, isSolidAt, level } from './worlds.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });

describe('a box that is seen from above', () => {
  const tiles = level('..#. .... ..#. ..#.');

  test('slides along a wall that it meets at an angle', () => {
    const box = rect(16, 34, 12, 12);
    expect([slideBox(box, { x: 9, y: 9 }, { tiles }), box]).toMatchObject([
      { x: { column: 2 }, y: undefined },
      { x: 20, y: 43 },
    ]);
  });

  test.each([
    [4, { x: 46, y: 20 }],
    [3, { x: 20, y: 24 }],
  ])('that catches a doorway by 4 pixels, with a slip of %s, ends at %j', (cornerSlip, end) => {
    const box = rect(20, 24, 12, 12);
    for (let tick = 0; tick < 15; tick++) slideBox(box, { x: 2, y: 0 }, { tiles }, { cornerSlip });
    expect(box).toMatchObject(end);
  });

  test('is stopped by a solid box, but not by a one-way one', () => {
    const platforms = [{ ...rect(0, 20, 20, 2), oneWay: true }, rect(0, 40, 20, 1)];
    const box = rect(0, 0, 10, 10);
    expect([slideBox(box, { x: 0, y: 900 }, { platforms }).y, box.y]).toEqual([platforms[1], 30]);
  });

  test('never leaves a walled room or enters a tile, at any speed', () => {
    const speed = fc.oneof(fc.constant(0), between(-5, 5), between(-5000, 5000));
    const moves = fc.array(fc.record({ x: speed, y: speed }), { minLength: 40, maxLength: 40 });
    fc.assert(
      fc.property(anyRoom('.....#|_-'), between(1, 24), fc.nat(8), moves, (text, side, cornerSlip, list) => {
        const room = level(text);
        const box = rect(18, 18, side, side);
        for (const move of list) {
          slideBox(box, move, { tiles: room }, { cornerSlip });
          if (isBoxInSolid(room, box) || !overlaps(box, rect(16, 16, 192, 160))) throw new Error(JSON.stringify(box));
        }
      }),
      { ...SEEDED, numRuns: 150 },
    );
  });
});

describe('a ray', () => {
  test('gives the point, the distance, the way that the surface faces, and the tile', () => {
    const world = { tiles: level('.... .-/# ####') };
    expect(castRay(world, { x: 0, y: 24 }, { x: 100, y: 24 })).toMatchObject({
      x: 40,
      y: 24,
      distance: 40,
      normal: { x: expect.closeTo(-Math.SQRT1_2), y: expect.closeTo(-Math.SQRT1_2) },
      object: { column: 2, row: 1 },
    });
    expect(castRay(world, { x: 24, y: -1e9 }, { x: 24, y: 1e9 })).toMatchObject({
      y: expect.closeTo(32),
      object: { row: 2 },
    });
  });

  test('takes the nearer of a tile and a box, and does not slip along the seam between two tiles', () => {
    const crate = rect(20, 0, 4, 40);
    const world = { tiles: level('..# ..#') };
    const ends = [
      { x: 0, y: 16 },
      { x: 90, y: 16 },
    ];
    expect([
      hasLineOfSight(world, ...ends),
      castRay({ ...world, solids: spatialIndex([crate]) }, ...ends).object,
    ]).toEqual([false, crate]);
    expect(hasLineOfSight(world, ends[0], { x: 32, y: 16 })).toBe(true);
  });

  test('stops where a walk in small steps first enters something solid', () => {
    const anyPoint = fc
      .record({ x: fc.integer({ min: -300, max: 2500 }), y: fc.integer({ min: -300, max: 2200 }) })
      .map(({ x, y }) => ({ x: x / 10 + 0.013, y: y / 10 + 0.007 }));
    fc.assert(
      fc.property(anyRoom('............#-H/\\ad|_'), anyPoint, anyPoint, (text, from, to) => {
        fc.pre(distance(from, to) > 1);
        const tiles = level(text);
        const isSolidAfter = (pixels) => {
          const share = pixels / distance(from, to);
          return isSolidAt(tiles, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
        };
        const hit = castRay({ tiles }, from, to);
        const steps = Array.from({ length: Math.floor((hit?.distance ?? distance(from, to)) * 4) }, (_, n) => n / 4);
        expect([steps.some(isSolidAfter), hit ? isSolidAfter(hit.distance + 1e-7) : true]).toEqual([false, true]);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });
});

describe('the broad phase', () => {
  const length = fc.oneof(fc.nat(60), fc.nat(3000));
  const anyBox = fc.record({
    x: fc.oneof(fc.integer({ min: -200, max: 200 }), between(-1e9, 1e9)),
    y: fc.integer({ min: -200, max: 200 }),
    width: length,
    height: length,
  });

  test('finds the pairs that two nested loops find, in their order', () => {
    fc.assert(
      fc.property(fc.array(anyBox, { maxLength: 60, size: 'max' }), (boxes) => {
        const plain = boxes.flatMap((a, index) =>
          boxes.slice(index + 1).flatMap((b) => (overlaps(a, b) ? [[a, b]] : [])),
        );
        expect(overlappingPairs(boxes)).toEqual(plain);
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  test('looks at only a few of 10,000 boxes', () => {
    let looks = 0;
    const boxes = Array.from({ length: 10_000 }, (_, n) => ({
      ...rect(0, 40 * Math.floor(n / 100), 30, 10),
      get x() {
        looks++;
        return 40 * (n % 100);
      },
    }));
    const index = spatialIndex(boxes);
    looks = 0;
    expect([index.near(rect(2000, 2000, 50, 20)).length, looks < 40]).toEqual([2, true]);
  });

  test('names a box that is not a number', () => {
    expect(() => spatialIndex([rect(Number.NaN, 0, 1, 1)])).toThrow(/not a finite number/);
  });
});
