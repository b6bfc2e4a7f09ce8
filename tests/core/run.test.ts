import {
  counted,
  defineGame,
  findDesync,
  GameError,
  openReplay,
  Run,
  readReplay,
  replayOf,
  verifyReplay,
  writeReplay,
} from 'oraksil';
import { describe, expect, test } from 'vitest';
import { LONGEST_RUN } from '../../src/core/time.ts';
import { catcher } from '../support/catcher.ts';
import { pong } from '../support/pong.ts';
import { randomRun } from '../support/runs.ts';

function toy(step, more = {}) {
  return defineGame({
    id: 'toy',
    size: { width: 10, height: 10 },
    channels: { fire: 'button', move: 'stick', aim: 'pointer' },
    modes: { arcade: { revision: 1, tuning: { lives: counted(3, 1, 9), speed: 2 } } },
    start: () => ({ log: [], score: 0 }),
    step,
    status: ({ score }) => ({ score, outcome: 'playing' }),
    ...more,
  });
}

describe('input', () => {
  test('the rules see the very value that is recorded, rounded as it is stored', () => {
    const run = new Run(toy((state, { input }) => state.log.push(input)));
    run.step({ move: { x: 0.6, y: -7 }, aim: { x: 3.6, y: -2, pressed: true } });
    expect(run.state.log).toEqual([{ fire: false, move: { x: 0.5, y: -1 }, aim: { x: 4, y: 0, pressed: true } }]);
  });

  test('pressed and released are true for one tick, even straight after a seek', () => {
    const run = new Run(toy((state, tick) => state.log.push([tick.pressed('fire'), tick.released('fire')])));
    run.step({ fire: true });
    const held = run.snapshot();
    run.step({ fire: true });
    run.step();
    run.step();
    const expected = [
      [true, false],
      [false, false],
      [false, true],
      [false, false],
    ];
    expect(run.state.log).toEqual(expected);
    run.restore(held);
    run.seek(4);
    expect(run.state.log).toEqual(expected);
  });
});

describe('seeking', () => {
  test('reaches the same state from either side, without events', () => {
    const replay = replayOf(randomRun(pong, { seed: 4 }, 900));
    const run = openReplay(pong, replay);
    const states = [structuredClone(run.state)];
    while (run.advance()) states.push(structuredClone(run.state));
    for (const tick of [0, states.length - 1, 61, 301, 300, 299, 5].map((at) => Math.min(at, states.length - 1))) {
      run.seek(tick);
      expect([run.now, run.state, run.events]).toEqual([tick, states[tick], []]);
    }
  });

  test('stepping after a rewind takes over, and the new run replays', () => {
    const run = randomRun(catcher, { seed: 2 }, 340);
    run.seek(0);
    run.seek(340);
    run.seek(100);
    for (let tick = 0; tick < 230; tick++) run.step({ left: true });
    const end = structuredClone(run.state);
    expect(run.inputLog.length).toBe(330);
    run.seek(0);
    run.seek(330);
    expect(run.state).toEqual(end);
    expect(verifyReplay(catcher, replayOf(run)).verified).toBe(true);
  });
});

test('a run ends at six hours', () => {
  const run = new Run(toy(() => {}, { channels: {} }));
  for (let tick = 0; tick < LONGEST_RUN + 5; tick++) run.step();
  expect([run.now, run.over]).toEqual([6 * 3600 * 60, true]);
});

describe('random numbers', () => {
  const draws = (step) => {
    const run = new Run(toy(step), { seed: 9 });
    run.step();
    return run.state.log;
  };

  test('taking numbers from one stream does not change another', () => {
    const alone = draws((state, { random }) => state.log.push(random('a').next()));
    expect(draws((state, { random }) => random('b').next() + state.log.push(random('a').next()))).toEqual(alone);
  });

  test('a piece of course is the same whatever random numbers were taken before it', () => {
    const [first, second, other] = draws((state, { course, random }) => {
      state.log.push(course('road', 3).next());
      random('road').next();
      state.log.push(course('road', 3).next(), course('road', 4).next());
    });
    expect(second).toBe(first);
    expect(other).not.toBe(first);
  });
});

describe('conditions', () => {
  test.each([
    [{ mode: 'turbo' }, /no toy mode called "turbo". Choose one of: arcade/],
    [{ mode: 'constructor' }, /no toy mode/],
    [{ seed: -1 }, /whole number from 0 to 4294967295/],
    [{ seed: 1.5 }, /whole number/],
    [{ revision: 2 }, /needs revision 2/],
    [{ options: { level: 'x' } }, /no toy option called "level"/],
    [{ tuning: { lives: 2.5 } }, /"lives" must be a whole number from 1 to 9/],
    [{ tuning: { speed: 7 } }, /"speed" must be a number from 0 to 6/],
    [{ tuning: { speed: Number.NaN } }, /"speed" must be a number/],
    [{ tuning: { sped: 1 } }, /no tuning value called "sped"/],
  ])('%j is refused with what to do', (runOptions, message) => {
    expect(
      () =>
        new Run(
          toy(() => {}),
          runOptions,
        ),
    ).toThrow(GameError);
    expect(
      () =>
        new Run(
          toy(() => {}),
          runOptions,
        ),
    ).toThrow(message);
  });

  test('tuning that equals the standard value is no change', () => {
    expect(
      new Run(
        toy(() => {}),
        { tuning: { speed: 2, lives: 4 } },
      ).conditions.tuning,
    ).toEqual({ lives: 4 });
  });

  test('a replay of an earlier revision plays by that revision', () => {
    const add = (state, { tuning }) => Object.assign(state, { score: state.score + tuning.speed });
    const first = { revision: 1, tuning: { speed: 2 } };
    const replay = replayOf(randomRun(toy(add, { modes: { arcade: first } }), {}, 70));
    const revised = toy(add, { modes: { arcade: { revision: 2, tuning: { speed: 5 }, earlier: [first] } } });
    expect(verifyReplay(revised, replay).verified).toBe(true);
    expect(randomRun(revised, {}, 70).status.score).toBe(350);
  });

  test("an earlier revision keeps the game's own step when a later one brings another", () => {
    const adding = (points) => (state) => Object.assign(state, { score: state.score + points });
    const first = { revision: 1, tuning: {} };
    const replay = replayOf(randomRun(toy(adding(1), { modes: { arcade: first } }), {}, 70));
    const revised = toy(adding(1), {
      modes: { arcade: { revision: 2, tuning: {}, step: adding(3), earlier: [first] } },
    });
    expect([verifyReplay(revised, replay).verified, randomRun(revised, {}, 70).status.score]).toEqual([true, 210]);
  });

  test('a new run takes only the choices that its mode offers, and a replay those that it once did', () => {
    const options = { pace: { choices: ['slow', 'fast'], default: 'slow' } };
    const offering = (offered) =>
      toy(() => {}, { options, modes: { arcade: { revision: 1, tuning: {}, options: offered } } });
    const replay = replayOf(new Run(offering(['pace']), { options: { pace: 'fast' } }));
    expect(() => new Run(offering([]), { options: { pace: 'fast' } })).toThrow(/no choice of pace/);
    expect(verifyReplay(offering([]), replay).verified).toBe(true);
  });

  test('progress may be given as digits, as a command line does', () => {
    const game = toy(() => {}, { options: { reached: { most: 8 } } });
    expect(new Run(game, { options: { reached: '3' } }).conditions.options).toEqual({ reached: 3 });
    for (const reached of ['9', '', '1.5', -1])
      expect(() => new Run(game, { options: { reached } })).toThrow(GameError);
  });
});

describe("a maker's mistakes", () => {
  class Ship {}
  test.each([
    [{ ships: [new Ship()] }, /state\.ships\[0\] is a Ship/],
    [{ ship: { x: 0 / 0 } }, /state\.ship\.x is NaN/],
    [{ xs: Float64Array.of(1, Number.NaN) }, /state\.xs\[1\] is NaN/],
    [{ think: () => 1 }, /state\.think is a function/],
    [{ seen: new Set() }, /state\.seen is a Set/],
  ])('state that is not plain data is named: %#', (state, message) => {
    expect(() => new Run(toy(() => {}, { start: () => state }))).toThrow(message);
  });

  const driftOf = (game) => findDesync(game, replayOf(randomRun(game, {}, 130)));

  test('a rule that reads Math.random is reported with the tick and field that differ', () => {
    const game = toy((state, { now }) => now === 37 && state.log.push({ x: Math.random() }));
    expect(driftOf(game)).toMatchObject({
      tick: 37,
      field: 'state.log[0].x',
      message: expect.stringMatching(/tick 37.*Math\.random/),
    });
  });

  test('something kept outside the state, which a rewind would lose, is found', () => {
    const counts = new WeakMap();
    const game = toy((state) => {
      counts.set(state, (counts.get(state) ?? 0) + 1);
      state.score = counts.get(state);
    });
    expect(driftOf(game)).toMatchObject({ tick: 61, field: 'state.score' });
  });

  test('a start that hands out one object to every run is found, even once that has stopped changing', () => {
    const starting = (player) => ({ start: () => ({ player, score: 0 }), observe: ({ player: { x } }) => [x] });
    const walk = (most) => (state) => Object.assign(state.player, { x: Math.min(state.player.x + 1, most) });
    expect(driftOf(toy(walk(100), starting({ x: 0 }))).message).toMatch(/its own recording.*new objects/);
    expect(driftOf(toy(walk(1e9), starting({ x: 0 })))).toMatchObject({ tick: 0, field: 'state.player.x' });
  });

  test.each([
    [{ score: Number.POSITIVE_INFINITY }, /result\.score may not be Infinity/],
    [{ score: Number.NaN }, /result\.score may not be NaN/],
    [{ winner: -1 }, /result\.winner may not be -1/],
    [{ winner: null }, /result\.winner may not be null/],
  ])('a status that no reader would take is named when it is written: %o', (odd, message) => {
    const run = new Run(toy(() => {}, { status: () => ({ score: 0, outcome: 'won', ...odd }) }));
    expect(() => writeReplay(replayOf(run))).toThrow(message);
  });

  test.each([
    [{ modes: { arcade: { revision: 1.1, tuning: {} } } }, /revisions of the arcade mode are 1\.1/],
    [{ modes: { arcade: { revision: 1, tuning: {}, earlier: [{ revision: 1, tuning: {} }] } } }, /are 1, 1/],
    [{ options: { mode: { most: 1 } } }, /Rename the option "mode"/],
    [{ options: { 'tune.x': { most: 1 } } }, /Rename the option "tune\.x"/],
  ])('a definition that could not be stored or linked to is refused: %#', (more, message) => {
    expect(() => toy(() => {}, more)).toThrow(message);
  });

  test('a NaN that appears in play is found', () => {
    expect(driftOf(toy((state, { now }) => state.log.push(now === 70 ? Number.NaN : 0))).message).toMatch(
      /state\.log\[69\] is NaN/,
    );
  });

  test('deterministic rules have no desync', () => {
    expect(driftOf(pong)).toBeUndefined();
  });
});

test('a snapshot shares nothing with the state, and keeps what the state shares within itself', () => {
  const boss = { hits: Float64Array.of(1, 2) };
  const run = new Run(toy(() => {}, { start: () => ({ enemies: [boss], target: boss, none: null, score: 0 }) }));
  const { state } = run.snapshot();
  expect(state).toStrictEqual(structuredClone(run.state));
  expect([
    state.target === state.enemies[0],
    state.target === boss,
    state.target.hits.buffer === boss.hits.buffer,
  ]).toEqual([true, false, false]);
});

test('a snapshot from a course that was given up brings its inputs back with it', () => {
  const run = randomRun(catcher, {}, 100);
  const saved = run.snapshot();
  const recording = writeReplay(replayOf(run));
  run.seek(50);
  for (let tick = 0; tick < 80; tick++) run.step({ left: true });
  run.restore(saved);
  expect(writeReplay(replayOf(run))).toBe(recording);
  for (let tick = 0; tick < 30; tick++) run.step({ right: true });
  expect(verifyReplay(catcher, readReplay(writeReplay(replayOf(run))))).toMatchObject({
    verified: true,
    run: { now: 130 },
  });
});
