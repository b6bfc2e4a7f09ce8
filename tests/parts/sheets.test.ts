import fc from 'fast-check';
import { pixels } from 'oraksil';
import { cutFrames, frameOfTag, keyOut, readSpriteSheet } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { anyDamage, SEEDED, thrownBy } from '../support/runs.ts';
import { FLAG, FRAMES, HASH, IMAGE, XML } from '../support/sheet.ts';

const ARRAY = JSON.stringify({ frames: Object.entries(FRAMES).map(([filename, frame]) => ({ filename, ...frame })) });
const dots = (count, meta) => JSON.stringify({ frames: Array(count).fill(FRAMES.점), meta });

test.each([
  ['hash', HASH],
  ['array', ARRAY],
  ['XML', XML],
])('%s: a trimmed, rotated frame comes out upright and whole, however the file was saved', (_, text) => {
  const sheet = readSpriteSheet(text);
  expect([sheet.frames.map(({ name }) => name), cutFrames(sheet, IMAGE)]).toEqual([
    ['flag', '점'],
    [FLAG, pixels('y')],
  ]);
  expect(readSpriteSheet(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(sheet);
});

test('frames named by numbers keep the order of the file', () => {
  const frame = JSON.stringify({ frame: FRAMES.점.frame });
  expect(
    readSpriteSheet(`{"frames": {"099": ${frame}, "100": ${frame}, "7" : ${frame}}}`).frames.map(({ name }) => name),
  ).toEqual(['099', '100', '7']);
});

test.each([
  ['forward', [1, 2, 3]],
  ['reverse', [3, 2, 1]],
  ['pingpong', [1, 2, 3, 2]],
  ['pingpong_reverse', [3, 2, 1, 2]],
])('a %s tag plays %j', (direction, order) => {
  expect(readSpriteSheet(dots(5, { frameTags: [{ name: 'walk', from: 1, to: 3, direction }] })).tags[0].order).toEqual(
    order,
  );
});

test("an Aseprite hash whose keys were sorted as text keeps the artist's order", () => {
  const frames = Object.fromEntries(['run 1.ase', 'run 10.ase', 'run 2.ase'].map((name) => [name, FRAMES.점]));
  expect(readSpriteSheet(JSON.stringify({ frames })).frames.map(({ name }) => name)).toEqual([
    'run 1.ase',
    'run 2.ase',
    'run 10.ase',
  ]);
});

test('a tag shows each frame for its own duration, and loops', () => {
  const [wave] = readSpriteSheet(HASH).tags;
  expect([0, 99, 100, 149, 150].map((time) => frameOfTag(wave, time))).toEqual([0, 0, 1, 1, 0]);
});

test('a colour key makes just that colour clear', () => {
  expect(keyOut(IMAGE, 0xe43b44)).toEqual(pixels('b.y ... .g.'));
});

test.each([
  [HASH.slice(0, 90), /not valid JSON/],
  ['{"name": "app"}', /no "frames"/],
  ['{"frames": []}', /has no frames/],
  [HASH.replace('"w": 3', '"w": 9000'), /frame "flag" has a bad frame\.w: it must be a whole number from 0 to 8192/],
  [dots(2, { frameTags: [{ name: 'run', from: 0, to: 2 }] }), /tag "run" runs from frame 0 to 2, of 2/],
  [JSON.stringify({ frames: FRAMES, animations: { spin: ['gone'] } }), /animation "spin" names the frame "gone"/],
  [XML.replace(' width="1"', ''), /<SubTexture> at line 4, column 3 has a bad width: it is missing/],
  ['<bulletml/>', /should be a <TextureAtlas>/],
])('a bad sheet names its problem: %#', (text, message) => {
  expect(() => readSpriteSheet(text)).toThrow(message);
});

test('a descriptor may be 10 MB and no more', () => {
  expect(readSpriteSheet(XML.padEnd(9 * 1024 * 1024)).frames).toHaveLength(2);
  expect(() => readSpriteSheet(XML.padEnd(11 * 1024 * 1024))).toThrow(/larger than 10 MB/);
});

test('a sheet that does not fit its image says so', () => {
  expect(() => cutFrames(readSpriteSheet(HASH), pixels('ww ww ww'))).toThrow(
    /frame "점" lies outside the image, which is 2×3/,
  );
});

test.each([
  ['JSON', HASH],
  ['XML', XML],
])('any damage to %s ends in a sheet or a message', (_, text) => {
  fc.assert(
    fc.property(anyDamage(text), (damaged) => {
      const error = thrownBy(() => readSpriteSheet(damaged));
      expect(error?.name ?? 'Mistake', String(error)).toBe('Mistake');
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
