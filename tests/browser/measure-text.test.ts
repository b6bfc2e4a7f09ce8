import { seededRandom } from 'oraksil';
import { measureText, wrapText } from 'oraksil/browser';
import { expect, test } from 'vitest';

const widthOf = (text) => measureText(text).width;

test('text is as wide as its widest line, and 14 pixels of the font high for each', () => {
  expect(measureText('가나다\r\n가', { scale: 1 })).toEqual({ width: 36, height: 28 });
  expect(measureText('가나다'.normalize('NFD'))).toEqual({ width: 72, height: 28 });
  expect(widthOf('iii')).toBeLessThan(widthOf('WWW'));
});

test.each([
  ['English breaks between words', 'the tiger is behind you', 'the tiger is', 'the tiger is\nbehind you'],
  ['Korean breaks between words', '떡 하나 주면 안 잡아먹지', '떡 하나 주면 안 잡아', '떡 하나 주면 안\n잡아먹지'],
  ['a word wider than a line is split', '가 동해물과백두산이', '동해물과', '가\n동해물과\n백두산이'],
  ['a hyphen ends a line', 'a one-way tile', 'a one-wa', 'a one-\nway tile'],
  ['a minus sign stays with its number', 'it is -12', 'it is -1', 'it is\n-12'],
  ['a no-break space joins', 'go 10\u00a0km', 'go 10 k', 'go\n10\u00a0km'],
  ['Japanese breaks anywhere but before a full stop', 'あいう。え', 'あいう', 'あい\nう。え'],
  ['line breaks and empty lines are kept', 'a\n\nb  ', 'aaaa', 'a\n\nb'],
])('%s', (_, text, ruler, wrapped) => {
  expect(wrapText(text, widthOf(ruler))).toBe(wrapped);
});

test('wrapping loses nothing but spaces, splits no character, and fits every line that can fit', () => {
  const random = seededRandom(1, 'wrap');
  const pieces = ['호랑이', '떡', ' ', ' ', '  ', 'tiger', 'a', '-', '.', '(', ')', 'あ', '。', '\n', '👨‍👩‍👧', 'é'];
  for (let trial = 0; trial < 2000; trial++) {
    const text = Array.from({ length: random.int(0, 30) }, () => random.pick(pieces)).join('');
    const width = random.int(0, 300);
    const wrapped = wrapText(text, width);
    expect(wrapped.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    expect(wrapped).not.toMatch(/\u200d\n|\n\u200d/);
    expect(widthOf(wrapped)).toBeLessThanOrEqual(Math.max(width, 32));
  }
});
