import fc from 'fast-check';
import { defineGame, openReplay, Run, readReplay, replayOf, writeReplay } from 'oraksil';
import { expect, test } from 'vitest';
import { SEEDED } from '../support/runs.ts';

const adder = defineGame({
  id: 'adder',
  size: { width: 100, height: 100 },
  channels: { add: 'button' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ sum: 0 }),
  step(state, { input, now }) {
    if (input.add) state.sum += now;
  },
  status: ({ sum }) => ({ score: sum, outcome: 'playing' }),
});

function played(presses) {
  const run = new Run(adder);
  for (const add of presses) run.step({ add });
  return run;
}

const span = fc.oneof(fc.nat(12), fc.nat(12), fc.nat(150));
const anyAction = fc.oneof(
  fc.record({ play: span, every: fc.integer({ min: 1, max: 40 }) }),
  fc.record({ rewind: span }),
  fc.record({ restore: fc.nat() }),
  fc.record({ snapshot: fc.constant(true) }),
);

test('after any mix of steps, rewinds and restores, each snapshot still gives the inputs that led to it', () => {
  fc.assert(
    fc.property(fc.array(anyAction, { minLength: 30, maxLength: 60 }), fc.boolean(), (actions, isOpened) => {
      let presses = Array.from({ length: 200 }, (_, tick) => tick % 7 < 3);
      const run = isOpened ? openReplay(adder, readReplay(writeReplay(replayOf(played(presses))))) : played(presses);
      run.seek(presses.length);
      const kept = [{ snapshot: run.snapshot(), presses }];
      const restore = (entry) => {
        run.restore(entry.snapshot);
        presses = entry.presses;
        expect(replayOf(run)).toEqual(replayOf(played(presses)));
      };
      for (const action of actions) {
        for (let tick = 0; tick < action.play; tick++) {
          presses = [...presses, Math.floor(tick / action.every) % 2 === 0];
          run.step({ add: presses.at(-1) });
        }
        if (action.rewind) run.seek(run.now - action.rewind);
        presses = presses.slice(0, run.now);
        if (action.snapshot) kept.push({ snapshot: run.snapshot(), presses });
        if ('restore' in action) restore(kept[action.restore % kept.length]);
      }
      kept.forEach(restore);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('a short rollback copies none of a long history', () => {
  const run = played(Array.from({ length: 5000 }, (_, tick) => tick % 2 === 0));
  const { inputLog, checks } = run;
  for (let rollback = 0; rollback < 20; rollback++) {
    const snapshots = Array.from({ length: 9 }, () => {
      run.step({ add: rollback % 2 === 0 });
      return run.snapshot();
    });
    run.restore(snapshots[0]);
  }
  expect(run.inputLog).toBe(inputLog);
  expect(run.checks).toBe(checks);
});
