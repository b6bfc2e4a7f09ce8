import { createRequire } from 'node:module';
import { openSync } from 'fontkit';
import { describe, expect, test } from 'vitest';
import { useOutputPage, WITHOUT_WEBGL } from '../support/output.ts';

const output = useOutputPage();
const font = openSync(createRequire(import.meta.url).resolve('galmuri/dist/Galmuri11.ttf'));
const UNITS_A_PIXEL = 100;
const BASELINE = 12;

/** The pixels of some text by the font's own outlines, as `x,y` from the position where it is drawn. */
function pixelsInFont(text, left = 0, top = 0) {
  const inked = [];
  let pen = left;
  for (const character of text) {
    const { path, advanceWidth } = font.glyphForCodePoint(character.codePointAt(0));
    const points = path.commands.map(({ command, args }) => ({ command, x: args[0], y: args[1] }));
    // Every edge is upright or level, so the winding number comes from the upright ones.
    const edges = points.flatMap((point, index) => {
      if (point.command === 'moveTo') return [];
      const to =
        point.command === 'closePath' ? points.slice(0, index).findLast(({ command }) => command === 'moveTo') : point;
      return [{ x: to.x, from: points[index - 1].y, to: to.y }];
    });
    for (let y = -8; y < 20; y++) {
      const height = (BASELINE - y - 0.5) * UNITS_A_PIXEL;
      const crossing = edges.filter(({ from, to }) => from < height !== to < height);
      for (let x = -8; x < 20; x++) {
        const before = crossing.filter((edge) => edge.x < (x + 0.5) * UNITS_A_PIXEL);
        if (before.reduce((sum, { from, to }) => sum + Math.sign(to - from), 0) !== 0)
          inked.push(`${pen + x},${top + y}`);
      }
    }
    pen += advanceWidth / UNITS_A_PIXEL;
  }
  return [...new Set(inked)].sort();
}

/** Runs in the page. It draws once and paints twice, as a paused game does while a part of the font arrives. */
async function pixelsOnScreen([text, options]) {
  const place = { x: 40, y: 40 };
  const size = { width: 120 + 13 * Math.min(text.length, 100), height: 100 };
  const paint = await drawn(size, {}, (screen) => screen.text(text, place, { scale: 1, outline: null, ...options }));
  const arrived = new Promise((resolve) => document.fonts.addEventListener('loadingdone', resolve));
  paint();
  if ([...document.fonts].some(({ status }) => status === 'loading')) await arrived;
  const { at } = paint();
  const inked = [];
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) if (at(x, y) !== 0) inked.push(`${x - place.x},${y - place.y}`);
  }
  return inked.sort();
}

async function open(script = undefined) {
  const { page } = await output.open('', await output.profile({}, script));
  return (text, options = {}) => page.evaluate(pixelsOnScreen, [text, options]);
}

describe.each([
  ['WebGL', undefined],
  ['the 2D canvas', WITHOUT_WEBGL],
])('on %s', (_, script) => {
  test('capitals keep their accents, and other letters stay where they were', async () => {
    const shown = await open(script);
    for (const text of ['Score 120 gjpqy_|', '점수 뷁', 'ÅÉÑЙ', 'ÇşĄ'])
      expect(await shown(text), text).toEqual(pixelsInFont(text));
  });
});

test.each([
  ['Latin', 0xa1, 0x24f],
  ['Vietnamese and other Latin', 0x1e00, 0x1eff],
  ['Greek', 0x370, 0x3ff],
  ['Cyrillic', 0x400, 0x52f],
  ['kana', 0x3041, 0x30ff],
  ['Hangul letters', 0x3131, 0x318e],
  ['full-width letters and half-width kana', 0xff01, 0xff9d],
  ['the first Hangul syllables', 0xac00, 0xac40],
  ['the last Hangul syllables', 0xd760, 0xd7a3],
])('%s: every letter of the font is drawn whole', async (_, first, last) => {
  const shown = await open();
  const letters = font.characterSet
    .filter((code) => code >= first && code <= last)
    .map((code) => String.fromCodePoint(code))
    .filter((letter) => /\p{L}/u.test(letter));
  expect(letters.length).toBeGreaterThan(40);
  for (let start = 0; start < letters.length; start += 80) {
    const text = letters.slice(start, start + 80).join('');
    expect(await shown(text), text).toEqual(pixelsInFont(text));
  }
});

test('the font has every Hangul syllable', () => {
  expect(font.characterSet.filter((code) => code >= 0xac00 && code <= 0xd7a3)).toHaveLength(11_172);
});

test('letters typed as parts look the same as whole ones', async () => {
  const shown = await open();
  for (const text of ['ÅéÑЙ', '한글 뷁', 'Việt', 'がぱ', 'άΏ']) {
    expect(await shown(text.normalize('NFD')), text).toEqual(pixelsInFont(text));
  }
});

test('many combining marks that make no whole letter leaves its letter in place, and is cut off', async () => {
  const inked = await (await open())(`Q${'\u0301'.repeat(90)}`);
  const rows = inked.map((pixel) => Number(pixel.split(',')[1]));
  expect([rows.includes(BASELINE - 1), Math.min(...rows) >= -32]).toEqual([true, true]);
});

test('the outline goes round an accent too', async () => {
  const around = pixelsInFont('Å').flatMap((pixel) => {
    const [x, y] = pixel.split(',').map(Number);
    return [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => `${x + across},${y + down}`));
  });
  expect(await (await open())('Å', { outline: 0xff0000 })).toEqual([...new Set(around)].sort());
});

test('a line break starts a line 14 lower, aligned by itself, and a tab goes to the next stop', async () => {
  const shown = await open();
  for (const text of ['AA\nA', 'AA\r\nA', 'AA\rA']) {
    expect(await shown(text, { align: 'right' })).toEqual(
      [...pixelsInFont('AA', -16), ...pixelsInFont('A', -8, 14)].sort(),
    );
  }
  expect(await shown('A\tB\u0000\u200b\ufeffC')).toEqual(pixelsInFont('A   BC'));
});
