import fc from 'fast-check';
import { GameError, Run, readReplay, verifyReplay } from 'oraksil';
import { expect, test } from 'vitest';
import { breakout } from '../support/breakout.ts';
import { catcher } from '../support/catcher.ts';
import { pong } from '../support/pong.ts';
import { recorded, SEEDED, thrownBy } from '../support/runs.ts';

test.each([
  [catcher, { left: 2 }, 'The input "left" is a button, so it takes true or false, not 2.'],
  [catcher, { left: 'yes' }, 'not "yes"'],
  [catcher, { left: Number.NaN }, 'not NaN'],
  [pong, { move: true }, 'is a stick, so it takes { x, y }'],
  [breakout, { aim: { x: 1, y: 1 } }, 'is a pointer, so it takes { x, y, pressed } or null'],
])('an input of the wrong kind is refused by name, and changes nothing (%#)', (game, input, message) => {
  const run = new Run(game);
  for (let tick = 0; tick < 5; tick++) run.step();
  run.seek(2);
  expect(() => run.step(input)).toThrow(message);
  expect([run.now, run.inputLog.length]).toEqual([2, 5]);
});

test('1 and 0 are accepted for a button', () => {
  const run = new Run(catcher);
  run.step({ left: 1, right: 0 });
  expect(run.state.basket.x).toBe(194);
});

test('whatever is passed to step is either refused or makes a replay that verifies', () => {
  const field = fc.oneof(fc.double(), fc.boolean(), fc.string(), fc.constant(undefined), fc.bigInt());
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), field, fc.record({ x: field, y: field, pressed: field }));
  fc.assert(
    fc.property(fc.constantFrom(catcher, pong, breakout), value, (game, given) => {
      const run = new Run(game);
      const error = thrownBy(() => run.step({ left: given, move: given, aim: given }));
      if (error)
        expect([error instanceof GameError || error instanceof TypeError, run.inputLog.length]).toEqual([true, 0]);
      else expect(verifyReplay(game, readReplay(recorded(run))).verified).toBe(true);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
