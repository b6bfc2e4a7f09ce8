import { expect, test } from 'vitest';
import { MotionTracker } from '../../src/browser/draw/motion-tracker.ts';

/** Where a thing that stands still is drawn on each tick, after a rollback has moved it. */
function drawnAfterCorrection(distance) {
  const tracker = new MotionTracker();
  const [predicted, corrected] = [0, distance].map((x) => ({ things: [{ x, y: 0 }] }));
  tracker.follow(predicted.things[0], predicted.things[0], 1);
  tracker.carryOver(predicted, corrected);
  const [thing] = corrected.things;
  return Array.from({ length: 30 }, (_, tick) => thing.x + tracker.follow(thing, thing, tick + 1).errorX);
}

test('a corrected thing slides from where it was drawn to where it is, within half a second', () => {
  const places = drawnAfterCorrection(20);
  const steps = places.slice(1).map((x, tick) => x - places[tick]);
  expect(places[0]).toBe(0);
  expect(places.at(-1)).toBeCloseTo(20, 0);
  expect(steps.filter((step) => step < 0 || step > 8)).toEqual([]);
});

test('a correction across the screen is not slid', () => {
  expect(drawnAfterCorrection(900)[0]).toBe(900);
});
