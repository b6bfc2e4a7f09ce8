import fc from 'fast-check';
import { playOut, Run, randomPlayer, replayOf, writeReplay } from 'oraksil';

export const SEEDED = { seed: 20261225 };

/** A run with random input on every channel. */
export function randomRun(game, runOptions, ticks) {
  const run = new Run(game, runOptions);
  playOut(run, randomPlayer(run), ticks);
  return run;
}

/** Holds an input for some ticks, or until the run is over, and gives the names of the events. */
export function play(run, ticks, input = {}) {
  const names = [];
  for (let tick = 0; tick < ticks && !run.over; tick++) {
    run.step(input);
    names.push(...run.events.map(({ name }) => name));
  }
  return names;
}

export function recorded(run, extras = {}) {
  return writeReplay({ ...replayOf(run), ...extras });
}

const axis = fc.double({ min: -1.5, max: 1.5, noNaN: true });
const VALUES = {
  button: fc.boolean(),
  stick: fc.record({ x: axis, y: axis }),
  pointer: fc.option(
    fc.record({ x: fc.double({ min: -50, max: 500, noNaN: true }), y: fc.nat(400), pressed: fc.boolean() }),
  ),
};

/** Any inputs for a game: a list of what every player holds, and for how long. */
export function anyScript(game) {
  const input = fc.record(
    Object.fromEntries(Object.entries(game.channels).map(([name, kind]) => [name, VALUES[kind]])),
  );
  const inputs = fc.array(input, { minLength: game.players, maxLength: game.players });
  return fc.array(fc.record({ inputs, ticks: fc.integer({ min: 1, max: 40 }) }), {
    minLength: 5,
    maxLength: 40,
    size: 'max',
  });
}

export function perform(run, script, afterTick = () => {}) {
  for (const { inputs, ticks } of script) {
    for (let tick = 0; tick < ticks; tick++) {
      run.step(...inputs);
      afterTick(run);
    }
  }
  return run;
}

/** Cuts, swaps and inserts characters. */
export function anyDamage(text) {
  const edit = fc.record({
    at: fc.nat(text.length),
    drop: fc.nat(12),
    put: fc.string({ unit: 'binary', maxLength: 4 }),
  });
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((damaged, { at, drop, put }) => damaged.slice(0, at) + put + damaged.slice(at + drop), text),
    );
}

/** What a function throws. */
export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return undefined;
}
