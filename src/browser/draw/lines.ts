/** The built-in font's, in its own pixels. A font's size is also how far down its cell the baseline is. */
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 14;
/** Characters from one tab stop to the next. */
const TAB_SIZE = 4;
/** Splitting is slow, and the same text is drawn in every frame, so this many results are cached. */
const CACHE_SIZE = 512;

/** Letters, syllables and symbols that never join. The segmenter takes 20 ms to start, and most text does without it. */
const SEPARATE = /^[ -~\u00a0-\u02ff\u2010-\u2027\u2190-\u25ff가-힣]*$/;

let graphemes: Intl.Segmenter | undefined;
const cache = new Map<string, readonly (readonly string[])[]>();

function charactersOf(line: string): string[] {
  if (SEPARATE.test(line)) return [...line];
  graphemes ??= new Intl.Segmenter();
  const characters: string[] = [];
  for (const { segment } of graphemes.segment(line)) {
    if (segment === '\t') characters.push(...' '.repeat(TAB_SIZE - (characters.length % TAB_SIZE)));
    // The font has whole letters and syllables, and not the parts that they may be typed in.
    else if (!/\p{Cc}/u.test(segment)) characters.push(segment.length > 1 ? segment.normalize() : segment);
  }
  return characters;
}

/** Splits text into lines, and each into what a reader sees as characters. A tab becomes spaces. */
export function linesOf(text: string): readonly (readonly string[])[] {
  let lines = cache.get(text);
  if (!lines) {
    if (cache.size === CACHE_SIZE) cache.clear();
    lines = text.split(/\r\n|[\n\r\u2028\u2029]/).map(charactersOf);
    cache.set(text, lines);
  }
  return lines;
}
