import { expect, test } from 'vitest';
import { linesOf } from '../../src/browser/draw/lines.ts';

test.each(['😀', '👍🏽', '👩‍👩‍👧', '🇰🇷', '1️⃣', '𠮷', 'q\u0301', '\ud83d'])('%j is one character', (character) => {
  expect(linesOf(`a${character}b`)).toEqual([['a', character, 'b']]);
});

test('a single character is never swapped for one that looks like it, whose width may differ', () => {
  expect(linesOf('\u2126\u212b')).toEqual([['\u2126', '\u212b']]);
});

test('empty lines are kept', () => {
  expect(linesOf('a\n\r\nb')).toEqual([['a'], [], ['b']]);
});

test('text that skips the segmenter is split as the segmenter would split it', () => {
  const segmenter = new Intl.Segmenter();
  const codes = [...Array(0x2700).keys(), 0xac00, 0xac01, 0xd7a3].filter((code) => code > 0x9f && code >> 1 !== 0x1014);
  for (const code of codes) {
    const text = `a${String.fromCharCode(code).repeat(2)}가`;
    expect(linesOf(text)[0].length, text).toBe([...segmenter.segment(text)].length);
  }
});
