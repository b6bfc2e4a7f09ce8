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
