import {
  animate,
  compose,
  crop,
  cutSheet,
  dither,
  fadeAt,
  flip,
  frameAt,
  mask,
  maskHit,
  maskOf,
  mirror,
  outline,
  paint,
  paintDisc,
  paintGlow,
  pixels,
  quarterTurn,
  recolour,
  rect,
  resize,
  silhouette,
} from 'oraksil';
import { expect, test } from 'vitest';

const flag = pixels('rg b.');

test('a grid gives one opaque pixel a character, whatever its indentation and line endings', () => {
  expect([...flag.data]).toEqual([0xffe43b44, 0xff63c74d, 0xff0099db, 0]);
  expect(pixels('\ufeff\r\n\t rg \r\n    b.\r\n')).toEqual(flag);
});

test('a palette of your own may hold partly clear colours', () => {
  expect([...pixels('ab', { a: 0x000000, b: 0x80ffffff }).data]).toEqual([0xff000000, 0x80ffffff]);
});

test('a ragged grid or an unknown character is named', () => {
  expect(() => pixels('rr r rr')).toThrow(/Row 2 of a grid, "r", is 1 wide, but row 1 is 2/);
  expect(() => pixels('r?')).toThrow(/no colour called "\?"/);
});

test.each([
  ['flip', flip(flag), 'gr .b'],
  ['flip in y', flip(flag, 'y'), 'b. rg'],
  ['mirror', mirror(flag), 'rggr b..b'],
  ['mirror about a middle column', mirror(flag, 'odd'), 'rgr b.b'],
  ['quarterTurn', quarterTurn(pixels('rg')), 'r g'],
  ['recolour', recolour(flag, 'rg', 'gy'), 'gy b.'],
  ['silhouette', silhouette(flag, 'k'), 'kk k.'],
  ['outline', outline(flag), '.kk. krgk kbk. .k..'],
  ['resize', resize(flag, { width: 4, height: 2 }), 'rrgg bb..'],
  ['cutSheet', cutSheet(pixels('rrgg bbyy'), { width: 2, height: 1 })[2], 'bb'],
  [
    'compose',
    compose({ width: 3, height: 2 }, [
      [pixels('www www'), 0, 0],
      [flag, 1, 0],
      [flag, -1, 1],
    ]),
    'wrg gbw',
  ],
])('%s', (_, edited, expected) => {
  expect(edited).toEqual(pixels(expected));
});

test('a dither mixes two neighbours of a ramp in proportion', () => {
  const block = Array.from({ length: 16 }, (_, index) => dither('k54', 0.625, index % 4, index >> 2));
  expect(block.toSorted().join('')).toBe('4'.repeat(4) + '5'.repeat(12));
});

test('masks whose boxes overlap hit only where both are solid, at any scale', () => {
  const corner = maskOf(flag, { scale: 3 });
  expect(maskHit(corner, { x: 0, y: 0 }, mask('#'), { x: 3.9, y: 3 })).toBeUndefined();
  expect(maskHit(corner, { x: 0, y: 0 }, mask('#'), { x: 2.9, y: 3 })).toEqual({ x: 2, y: 3 });
});

test('an animation moves on only once more than its period has passed, and loops', () => {
  const animation = { frame: 1, changedAt: 0 };
  expect([10, 11, 21].map((now) => [animate(animation, { frames: 2, period: 10 }, now), animation.frame])).toEqual([
    [false, 1],
    [true, 0],
    [false, 0],
  ]);
  expect([-1, 0, 4, 5, 15].map((tick) => frameAt(tick, 3, 5))).toEqual([2, 0, 0, 1, 0]);
});

test('a disc is round and centred at odd and even sizes, with clear corners', () => {
  expect(paintDisc(5, (out) => (out === 0 ? 'w' : out <= 1 ? 'y' : 'r'))).toEqual(
    pixels('.rrr. rryrr rywyr rryrr .rrr.'),
  );
  expect(paintDisc(4, (out) => (out < 1 ? 'w' : 'r'))).toEqual(pixels('.rr. rwwr rwwr .rr.'));
});

test('a disc is told the position of each pixel, and takes a palette of your own', () => {
  const own = { a: 0x112233, b: 0x80ffffff };
  expect(paintDisc(2, (_, x, y) => (x > y ? 'a' : 'b'), own)).toEqual(pixels('ba bb', own));
});

test('a glow is white, solid at its centre, fainter towards its edge and clear beyond', () => {
  const { width, height, data } = paintGlow(33);
  const alphaAt = (x, y) => data[y * width + x] >>> 24;
  expect([width, height, alphaAt(16, 16), alphaAt(0, 0)]).toEqual([33, 33, 255, 0]);
  const outwards = [16, 20, 24, 28, 32].map((x) => alphaAt(x, 16));
  expect(outwards).toEqual([...new Set(outwards)].sort((a, b) => b - a));
  expect(data.filter((pixel) => pixel !== 0 && (pixel & 0xffffff) !== 0xffffff)).toHaveLength(0);
});

test('a fade comes, stays and goes, and is clear before and after', () => {
  const ages = [-5, 0, 5, 10, 50, 90, 95, 100, 900];
  expect(ages.map((age) => fadeAt(age, 100, 10))).toEqual([0, 0, 0.5, 1, 1, 1, 0.5, 0, 0]);
  expect(fadeAt(3, 100)).toBe(0.2);
});

test('a fade of no ticks cuts in and out', () => {
  expect([0, 1, 99, 100].map((age) => fadeAt(age, 100, 0))).toEqual([0, 1, 1, 0]);
});

test('floats are rounded in positions and in resizing, and refused in sizes', () => {
  expect(compose({ width: 3, height: 1 }, [[pixels('r'), 1.5, 0.5]])).toEqual(pixels('.r.'));
  expect(crop(pixels('rgb'), rect(1.5, 0.5, 2, 1))).toEqual(pixels('gb'));
  expect(mask('###', 1.5)).toEqual(mask('##### #####'));
  expect(() => paint(2.5, 2, () => 'w')).toThrow(/2\.5 by 2/);
});
