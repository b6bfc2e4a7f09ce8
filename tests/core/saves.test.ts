import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import {
  boardOf,
  defineGame,
  defineSave,
  findDesync,
  GameError,
  openReplay,
  Run,
  readReplay,
  replayOf,
  verifyReplay,
  whyUnranked,
  writeReplay,
} from 'oraksil';
import { describe, expect, test } from 'vitest';
import { ByteWriter, joinBytes } from '../../src/core/replay/bytes.ts';
import { unpackEnvelope } from '../../src/core/replay/envelope.ts';
import { readChallenge } from '../../src/core/replay/format.ts';
import { linkTo } from '../../src/core/replay/link.ts';
import { packEnvelope } from '../../src/core/replay/write.ts';
import { climber } from '../support/climber.ts';
import { REPLAYS } from '../support/fixtures.ts';
import { FIXTURES } from '../support/released.ts';
import { SEEDED, thrownBy } from '../support/runs.ts';

const SAVE = { floor: 2, bag: ['떡', 'rope'] };
const anySave = defineSave();

function climbed(floors, save = undefined) {
  const run = new Run(climber, { save });
  for (let tick = 0; tick < 2 * floors; tick++) run.step({ up: tick % 2 === 0 });
  return run;
}

function written(save) {
  const run = new Run(defineGame({ ...climber, step: (_, tick) => anySave.write(tick, save) }));
  run.step();
  return run.save;
}

test('rules write, overwrite and erase a save, and a rewind brings back the one of its tick', () => {
  const run = climbed(3, SAVE);
  const floors = [6, 3, 1, 0, 4].map((tick) => {
    run.seek(tick);
    return run.save?.floor;
  });
  expect([floors, run.conditions.save, SAVE.bag.length]).toEqual([[undefined, 4, 3, 2, 4], SAVE, 2]);
  const snapshot = run.snapshot();
  run.step({ up: true });
  run.restore(snapshot);
  expect(run.save.floor).toBe(4);
});

test('a run that starts from a save is on no board, and one that only writes a save is', () => {
  const [continued, fresh] = [climbed(1, SAVE), climbed(1, null)].map(replayOf);
  expect([whyUnranked(climber, continued), boardOf(climber, continued)]).toEqual(['fromSave', undefined]);
  expect([boardOf(climber, fresh), 'save' in fresh.conditions]).toEqual(['climber/arcade/1', false]);
});

describe('what may be saved', () => {
  const loop = {};
  loop.self = loop;
  const doubled = Array.from({ length: 60 }).reduce((half) => [half, half], 0);

  test.each([
    [/save\.at\[1\] is NaN/, () => ({ at: [0, Number.NaN] })],
    [/save\.far is Infinity/, () => ({ far: 1 / 0 })],
    [/save\.list\[0\] is undefined/, () => ({ list: new Array(1) })],
    [/save\.keys is a Set/, () => ({ keys: new Set() })],
    [/save\.tiles is a Uint8Array/, () => ({ tiles: new Uint8Array(1) })],
    [/save\.toJSON is a Function/, () => ({ toJSON: () => 1 })],
    [/save\.big is a BigInt/, () => ({ big: 1n })],
    [/must be an object/, () => 3],
    [/holds itself/, () => loop],
    [/64 kB/, () => doubled],
    [/64 kB/, () => ['방'.repeat(22_000)]],
    [/64 kB/, () => ['x'.repeat(65_533)]],
  ])('it is refused, by rules and at the start: %s', (message, make) => {
    expect(() => written(make())).toThrow(message);
    expect(() => new Run(climber, { save: make() })).toThrow(message);
  });

  test('any JSON object reads back the same, from the run and from its replay, up to the last byte of the limit', () => {
    const game = defineGame({ ...climber, start: () => ({ floor: 0 }) });
    const roundTrip = (save) => {
      const { conditions } = readReplay(writeReplay(replayOf(new Run(game, { save }))));
      expect([written(save), conditions.save].map((copy) => JSON.stringify(copy))).toEqual(
        Array(2).fill(JSON.stringify(save)),
      );
    };
    roundTrip(['x'.repeat(65_532)]);
    roundTrip({ unset: undefined, half: '\ud800', ...JSON.parse('{"__proto__":1,"constructor":2}') });
    fc.assert(fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 4 })), roundTrip), SEEDED);
  });
});

test('a save is checked as it is read: it may be brought up to date, or refused with the cause', () => {
  const startWith = (check) =>
    new Run(defineGame({ ...climber, start: defineSave(check).read }), { save: { level: 1 } });
  expect(startWith(({ level }) => ({ floor: level })).state).toEqual({ floor: 1 });
  expect(() => startWith(() => undefined)).toThrow(/does not fit this version/);
  expect(() => startWith((save) => save.bag.length)).toThrow(/does not fit.*TypeError/);
});

test('a save cannot be written in start, and one that does not repeat is found', () => {
  expect(() => new Run(defineGame({ ...climber, start: (setup) => anySave.erase(setup) }))).toThrow(/only in step/);
  let clock = 0;
  const run = new Run(defineGame({ ...climber, step: (_, tick) => anySave.write(tick, { at: clock++ }) }));
  run.step();
  expect(findDesync(run.game, replayOf(run))).toMatchObject({ tick: 1, field: 'save.at' });
});

describe('replays', () => {
  test('only a run that starts from a save is format 2, and every recorded one is written as before', () => {
    expect([climbed(2), climbed(2, SAVE)].map((run) => writeReplay(replayOf(run)).slice(0, 9))).toEqual([
      'oraksil1-',
      'oraksil2-',
    ]);
    for (const [, text] of REPLAYS) expect(writeReplay(readReplay(text))).toBe(text);
  });

  test('the recorded replay of format 2 still verifies, and needs its save to', () => {
    const replay = readReplay(readFileSync(join(FIXTURES, 'promises/replay-2.oraksil'), 'utf8'));
    const without = { ...replay, conditions: { ...replay.conditions, save: undefined } };
    expect([replay.conditions.save, openReplay(climber, replay).state.floor]).toEqual([SAVE, 2]);
    expect([replay, without].map((one) => verifyReplay(climber, one).verified)).toEqual([true, false]);
  });

  test.each([
    ['is missing', undefined],
    ['is not JSON', '{"floor":'],
    ['is not an object', '3'],
    ['holds a number that is too large', '[1e999]'],
    ['is nested too deeply', '['.repeat(30_000) + ']'.repeat(30_000)],
    ['is too long', `["${'x'.repeat(65_533)}"]`],
  ])('format 2 is refused if its save %s', (_, json) => {
    const { body } = unpackEnvelope(writeReplay(replayOf(climbed(1))));
    const section = json ? [new ByteWriter().number(4).number(json.length).bytes, Buffer.from(json)] : [];
    const error = thrownBy(() => readReplay(packEnvelope(joinBytes([body, ...section]), 2)));
    expect([error instanceof GameError, error.reason]).toEqual([true, 'malformed']);
  });

  test('a link carries the save, and there is none if the save is too long for it', () => {
    const linkWith = (bag) => linkTo(replayOf(climbed(1, { floor: 2, bag })), 'https://example.org/');
    expect(readChallenge(linkWith(SAVE.bag).url).conditions.save).toEqual(SAVE);
    expect(linkWith(Array.from({ length: 2000 }, (_, n) => (n * n * 7919) % 100_003))).toBeUndefined();
  });
});
