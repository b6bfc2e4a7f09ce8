import fc from 'fast-check';
import { distance, rect } from 'oraksil';
import { bodyAt, bodyBox, followTrack, isAtLedge, pointOnTrack, stepBody, textGrid } from 'oraksil/parts';
import { expect, test } from 'vitest';

const STILL = { steer: 0, jumpPressed: false, jumpHeld: false };
const FEEL = { gravity: 0.3, jumpSpeed: 5 };
const pointsOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const CORNER = pointsOf([0, 0], [30, 0], [30, 40]);
const at = (track, ...ticks) => ticks.map((tick) => pointOnTrack(track, tick));

test('a track is followed there and back, with a wait at each end', () => {
  expect(at({ points: CORNER, speed: 2, waitTicks: 5 }, 0, 5, 10, 30, 40, 45, 50, 80, 90)).toEqual(
    pointsOf([0, 0], [0, 0], [10, 0], [30, 20], [30, 40], [30, 40], [30, 30], [0, 0], [10, 0]),
  );
});

test('a loop goes from its last point straight to its first', () => {
  expect(at({ points: CORNER, speed: 1, loops: true }, 70, 95, 130)).toEqual(pointsOf([30, 40], [15, 20], [10, 0]));
});

test('a track with no length or no speed stays at its first point, and one with no points is a mistake', () => {
  expect(at({ points: pointsOf([3, 4], [3, 4]), speed: 1 }, 9)).toEqual(pointsOf([3, 4]));
  expect(at({ points: CORNER, speed: 0 }, 9)).toEqual(pointsOf([0, 0]));
  expect(() => at({ points: [], speed: 1 }, 0)).toThrow(/at least one point/);
});

test('a lift on any track keeps to its speed and carries its rider, who is never at a ledge', () => {
  const point = fc.record({
    x: fc.integer({ min: -4, max: 4 }).map((n) => 15 * n),
    y: fc.integer({ min: -60, max: 60 }),
  });
  const track = fc.record({
    points: fc.array(point, { minLength: 1, maxLength: 5 }),
    speed: fc.integer({ min: 1, max: 40 }).map((n) => n / 10),
    waitTicks: fc.nat(20),
    loops: fc.boolean(),
  });
  const property = fc.property(track, (track) => {
    const { x, y } = pointOnTrack(track, 0);
    const lift = { ...rect(x, y, 48, 8), vx: 0, vy: 0, oneWay: true };
    const rider = bodyAt({ x: x + 24, y }, { width: 10, height: 16 });
    stepBody(rider, STILL, [lift], FEEL);
    for (let tick = 1; tick < 300; tick++) {
      followTrack(lift, track, tick);
      stepBody(rider, STILL, [lift], FEEL);
      if (distance({ x: 0, y: 0 }, { x: lift.vx, y: lift.vy }) > track.speed + 1e-9) return false;
      if (distance(rider, { x: lift.x + 24, y: lift.y }) > 1e-6 || isAtLedge(rider, 1, { platforms: [lift] }))
        return false;
    }
    return true;
  });
  fc.assert(property, { seed: 14, numRuns: 100 });
});

test('a walker that turns at ledges crosses slopes and one-way tiles, and never falls', () => {
  const legend = { '#': 'solid', '-': 'oneWay', u: 'slopeUp', d: 'slopeDown' };
  const tiles = textGrid('.......... ...u#d.... .######--. #.........', legend, 16);
  const walker = bodyAt({ x: 30, y: 32 }, { width: 12, height: 10 });
  const turns = [];
  for (let [tick, side] = [0, 1]; tick < 400; tick++) {
    walker.vx = side;
    expect(stepBody(walker, STILL, { tiles }, FEEL).floor).toBeDefined();
    if (!isAtLedge(walker, side, { tiles })) continue;
    turns.push(bodyBox(walker));
    side = -side;
  }
  expect(turns).toEqual([133, 15, 133].map((x) => rect(x, 22, 12, 10)));
  expect(isAtLedge(bodyAt({ x: 0, y: -50 }, { width: 12, height: 10 }), 1, { tiles })).toBe(false);
});
