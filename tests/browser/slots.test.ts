import { expect, test } from 'vitest';
import { Slots } from '../../src/browser/draw/slots.ts';

test('an object keeps its numbers in any order of use, and while it blinks, among objects that are used once', () => {
  const slots = new Slots(2);
  const things = Array.from({ length: 300 }, (_, id) => ({ id }));
  const lengths = [];
  for (let round = 0; round < 400; round++) {
    slots.beginRound();
    for (const thing of round % 3 ? things : things.toReversed()) {
      const passing = slots.use({});
      expect(slots.numbers[passing]).toBeNaN();
      slots.numbers[passing] = -1;
      if (thing.id % 2 && round % 16 > 0) continue;
      const at = slots.use(thing);
      expect(slots.numbers[at + 1]).toBe(round === 0 ? Number.NaN : thing.id);
      slots.numbers[at + 1] = thing.id;
    }
    lengths.push(slots.numbers.length);
  }
  expect(lengths.at(-1)).toBe(lengths[50]);
});

test('an object that is handed a slot gives up its own', () => {
  const slots = new Slots(1);
  const [a, b] = [{}, {}];
  const [first, second] = [slots.use(a), slots.use(b)];
  slots.handOver(a, b);
  slots.beginRound();
  expect([slots.find(a), slots.use(b), slots.use(b), slots.use({})]).toEqual([undefined, first, first, second]);
});
