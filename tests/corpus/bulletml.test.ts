import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GameError, turnBetween } from 'oraksil';
import { compilePatterns, createEmitter, createSwarm, readBulletML, stepSwarm } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { randomFrom } from '../../src/core/random.ts';

if (!process.env.CORPUS_DIR) {
  throw new Error('Set CORPUS_DIR to a folder whose bulletml/ holds patterns and their expected.json.');
}
const folder = join(process.env.CORPUS_DIR, 'bulletml');
const read = (...path) => new TextDecoder().decode(readFileSync(join(folder, ...path)));
const { patterns } = JSON.parse(read('expected.json'));

const ORIGIN = { x: 240, y: 120 };
const FRAMES = 300;
const TOLERANCE = 0.001;

/** Plays a file under the conditions in the `about` of expected.json, and records what that file does. */
function trace(xml) {
  const book = compilePatterns({ file: readBulletML(xml) });
  const swarm = createSwarm({ capacity: 100_000, patterns: book });
  const emitter = createEmitter(book, 'file', ORIGIN);
  const first = [];
  const checkpoints = [];
  let frame = 1;
  const field = {
    target: { x: 200, y: 560 },
    rank: 0.5,
    random: randomFrom(() => 0.5),
    onFire(angle, speed) {
      if (first.length < 20) first.push({ frame, direction: angle + 90, speed });
    },
  };
  for (; frame <= FRAMES; frame++) {
    stepSwarm(swarm, book, [emitter], field);
    const { count, x, y } = swarm;
    for (const [serial, bullet] of first.entries()) {
      if (bullet.vanished || frame > bullet.frame + 60) continue;
      const index = swarm.serial.subarray(0, count).indexOf(serial);
      Object.assign(bullet, { at: frame }, index < 0 ? { vanished: true } : { x: x[index], y: y[index] });
    }
    const mean = (values) => values.subarray(0, count).reduce((sum, value) => sum + value, 0) / (count || 1);
    checkpoints[frame] = {
      frame,
      fired: swarm.fired,
      live: count,
      meanX: mean(x),
      meanY: mean(y),
      meanRadius: mean(x.subarray(0, count).map((across, index) => Math.hypot(across - ORIGIN.x, y[index] - ORIGIN.y))),
      emitterX: emitter.x,
      emitterY: emitter.y,
    };
  }
  return { first, checkpoints };
}

function expectAlike(actual, expected, what) {
  expect(Object.keys(actual).sort(), what).toEqual(Object.keys(expected).sort());
  for (const [name, value] of Object.entries(expected)) {
    const gap = name === 'direction' ? turnBetween(actual[name], value) : actual[name] - value;
    expect(Math.abs(gap), `${name} of ${what} is ${actual[name]}, not ${value}`).toBeLessThanOrEqual(TOLERANCE);
  }
}

test('every pattern in the folder has a result to match', () => {
  const files = readdirSync(folder).filter((name) => name.endsWith('.xml'));
  expect(files.length).toBeGreaterThan(0);
  expect(Object.keys(patterns).sort()).toEqual(files.sort());
});

test.each(Object.keys(patterns))('%s plays as it does in libBulletML', (name) => {
  const { first, checkpoints } = trace(read(name));
  const expected = patterns[name];
  expect(first).toHaveLength(expected.first.length);
  for (const [index, bullet] of expected.first.entries()) expectAlike(first[index], bullet, `bullet ${index}`);
  for (const point of expected.checkpoints) expectAlike(checkpoints[point.frame], point, `frame ${point.frame}`);
});

const nonstandard = existsSync(join(folder, 'nonstandard')) ? readdirSync(join(folder, 'nonstandard')) : [];

test.each(nonstandard.filter((name) => name.endsWith('.xml')))('%s runs, or is refused with its line', (name) => {
  let checkpoints = [];
  try {
    ({ checkpoints } = trace(read('nonstandard', name)));
  } catch (error) {
    expect(error).toBeInstanceOf(GameError);
    expect(error.message).toMatch(/line \d+, column \d+/);
    return;
  }
  expect(Object.values(checkpoints[FRAMES]).every(Number.isFinite)).toBe(true);
});
