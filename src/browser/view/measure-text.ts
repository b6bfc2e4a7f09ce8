import type { Size } from 'oraksil';
import { LINE_HEIGHT, linesOf } from '../draw/lines.ts';
import type { Font } from '../files/font-file.ts';
import { starts, widths } from '../fonts/widths.js';
import type { TextOptions } from './screen.ts';

/** A character that the font lacks comes from the device's own fonts, so its width is a guess. An emoji's is the larger. */
const GUESSED_WIDTH = 12;
const EMOJI_WIDTH = 16;

/** These scripts have no spaces, so a line may end beside any of their characters. Korean has spaces, and uses them. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}、。！？]/u;
const NEVER_FIRST = /[\p{Pe}\p{Pf}.,:;!?%…ー、。！？]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]/u;

/** A view wraps the same text on every tick, so this many results are kept for each font. */
const CACHE_SIZE = 256;

type Style = Pick<TextOptions, 'font' | 'scale'>;

const knownWidths = new Map<number, number>();
/** By font. The built-in one goes under its table of widths. */
const wrapCaches = new WeakMap<object, Map<string, string>>();

function builtInWidth(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  const width = knownWidths.get(code) ?? widths[starts.findLastIndex((start) => start <= code)] ?? -1;
  knownWidths.set(code, width);
  if (/\p{Emoji_Presentation}|\ufe0f/u.test(character) && (width < 0 || character.length > 1)) return EMOJI_WIDTH;
  return width < 0 ? GUESSED_WIDTH : width;
}

function widthOfCharacter(character: string, font: Font | undefined): number {
  return font?.widthOf(character) ?? builtInWidth(character) * (font?.fallbackScale ?? 1);
}

function widthOf(characters: readonly string[], font: Font | undefined): number {
  return characters.reduce((sum, character) => sum + widthOfCharacter(character, font), 0);
}

/**
 * The size that `screen.text` gives some text, without its outline. With the built-in font it needs no browser. With a
 * `font` of your own it is only for `draw`, since browsers measure a little differently.
 */
export function measureText(text: string, { font, scale = 2 }: Style = {}): Size {
  const lines = linesOf(text);
  const width = lines.reduce((widest, line) => Math.max(widest, widthOf(line, font)), 0);
  return { width: width * scale, height: lines.length * (font?.lineHeight ?? LINE_HEIGHT) * scale };
}

function canBreakBefore(characters: readonly string[], index: number): boolean {
  const [earlier = ' ', before = '', after = ''] = [characters[index - 2], characters[index - 1], characters[index]];
  if (after === ' ') return false;
  if (before === ' ') return true;
  if (NEVER_FIRST.test(after) || NEVER_LAST.test(before)) return false;
  // A hyphen after a space is a minus sign.
  return (/[-–—]/.test(before) && earlier !== ' ') || UNSPACED.test(before) || UNSPACED.test(after);
}

function wrapLine(characters: readonly string[], most: number, font: Font | undefined): string[] {
  const lines: string[] = [];
  let start = 0;
  let lastBreak = 0;
  let width = 0;
  for (const [index, character] of characters.entries()) {
    if (canBreakBefore(characters, index)) lastBreak = index;
    width += widthOfCharacter(character, font);
    // Spaces may hang past the edge, since they are removed from the end of a line.
    while (width > most && character !== ' ' && index > start) {
      const end = lastBreak > start ? lastBreak : index;
      lines.push(characters.slice(start, end).join(''));
      start = end;
      width = widthOf(characters.slice(start, index + 1), font);
    }
  }
  return [...lines, characters.slice(start).join('')].map((line) => line.replace(/(?<! ) +$/, ''));
}

/**
 * Adds line breaks, so that text is at most `width` pixels wide. English and Korean break between words, and a word is
 * split only if it is wider than a whole line.
 */
export function wrapText(text: string, width: number, { font, scale = 2 }: Style = {}): string {
  const cache = wrapCaches.get(font ?? widths) ?? new Map<string, string>();
  const key = `${width / scale} ${text}`;
  let wrapped = cache.get(key);
  if (wrapped === undefined) {
    if (cache.size === CACHE_SIZE) cache.clear();
    wrapped = linesOf(text)
      .flatMap((line) => wrapLine(line, width / scale, font))
      .join('\n');
    wrapCaches.set(font ?? widths, cache.set(key, wrapped));
  }
  return wrapped;
}
