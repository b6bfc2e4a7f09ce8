// Cuts Galmuri into two small fonts with the characters that the source uses, and slices with the rest. It also lists
// how wide each character is, so that text can be measured without a browser.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type Font, openSync } from 'fontkit';
import subsetFont from 'subset-font';

const SOURCE = join(import.meta.dirname, '../src');
const FOLDER = join(SOURCE, 'browser/fonts');
const WHOLE_FONT = createRequire(import.meta.url).resolve('galmuri/dist/Galmuri11.ttf');
const FONT_SIZE = 12;
const FIRST_SYLLABLE = 0xac00;
const SLICE_LENGTH = 1862;

type Range = readonly [first: number, last: number];

const MORE: Readonly<Record<string, Range>> = {
  letters: [0xa0, 0x52f],
  'more-latin': [0x1e00, 0x1eff],
  symbols: [0x2000, 0x33ff],
  'half-and-full-width': [0xff00, 0xffef],
  ...Object.fromEntries(
    [0, 1, 2, 3, 4, 5].map((n) => [
      `hangul-${n + 1}`,
      [FIRST_SYLLABLE + n * SLICE_LENGTH, FIRST_SYLLABLE + (n + 1) * SLICE_LENGTH - 1],
    ]),
  ),
};

function charactersIn([first, last]: Range): string {
  return Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)).join('');
}

function textIn(folder: string, isWanted: (name: string) => boolean): string {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(isWanted);
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
}

function charactersOf(text: string, without = ''): string {
  return [...new Set(text)]
    .filter((character) => !without.includes(character))
    .sort()
    .join('');
}

/** What the home page may show. */
function homeCharacters(): string {
  const text = textIn(SOURCE, (name) => /^(site|arcade.(words|home|widgets)).*\.tsx?$|^games.*text\.ts$/.test(name));
  return charactersOf(charactersIn([0x20, 0x7e]) + text);
}

function otherCharacters(home: string): string {
  return charactersOf(
    textIn(SOURCE, (name) => /\.tsx?$/.test(name) && !name.startsWith('playground')),
    home,
  );
}

/** The playground sets only its headings in Galmuri. Their characters are cut apart, so that players do not fetch them. */
function headingCharacters(own: string): string {
  const titles = textIn(join(SOURCE, '../lessons'), (name) => name.endsWith('.md')).match(/^# .*/gm) ?? [];
  const examples = textIn(join(SOURCE, '../examples'), (name) => name.endsWith('.json')).match(/"title": ".*?"/g) ?? [];
  const text = [titles, examples, readFileSync(join(SOURCE, 'playground/words/ko.ts'), 'utf8')].join();
  return charactersOf(text, own);
}

/** Cutting takes a while, so a font whose characters are unchanged is left as it is. */
async function cut(name: string, characters: string): Promise<void> {
  const list = join(FOLDER, `${name}.txt`);
  if (existsSync(list) && readFileSync(list, 'utf8') === characters) return;
  const whole = readFileSync(WHOLE_FONT);
  writeFileSync(join(FOLDER, `${name}.woff2`), await subsetFont(whole, characters, { targetFormat: 'woff2' }));
  writeFileSync(list, characters);
}

/** Runs of characters that are equally wide: each run's first code point, and its width. The font lacks those of -1. */
function widthRuns(): [starts: number[], widths: number[]] {
  const font = openSync(WHOLE_FONT) as Font;
  const ranges: Range[] = [[0x20, 0x7e], ...Object.values(MORE)];
  const starts: number[] = [];
  const widths: number[] = [];
  for (let code = 0; code <= 0x10000; code++) {
    const isCut = ranges.some(([first, last]) => code >= first && code <= last) && font.hasGlyphForCodePoint(code);
    const width = isCut ? Math.round((font.glyphForCodePoint(code).advanceWidth * FONT_SIZE) / font.unitsPerEm) : -1;
    if (width === widths.at(-1)) continue;
    starts.push(code);
    widths.push(width);
  }
  return [starts, widths];
}

mkdirSync(FOLDER, { recursive: true });
const [starts, widths] = widthRuns();
writeFileSync(join(FOLDER, 'widths.js'), `export const starts = [${starts}];\nexport const widths = [${widths}];\n`);
const home = homeCharacters();
const other = otherCharacters(home);
await cut('galmuri-own', home);
await cut('galmuri-other', other);
await cut('galmuri-headings', headingCharacters(home + other));
const imports = ["import own from './galmuri-own.woff2';", "import other from './galmuri-other.woff2';"];
// A browser tries a family's last face first, and fetches the one before only for a character that it lacks.
const faces = ["{ family: 'Galmuri11', url: other }", "{ family: 'Galmuri11', url: own }"];
for (const [index, [name, range]] of Object.entries(MORE).entries()) {
  await cut(`galmuri-${name}`, charactersIn(range));
  const unicodeRange = `U+${range[0].toString(16)}-${range[1].toString(16)}`;
  imports.push(`import slice${index} from './galmuri-${name}.woff2';`);
  faces.push(`{ family: 'Galmuri11 More', url: slice${index}, unicodeRange: '${unicodeRange}' }`);
}
writeFileSync(
  join(FOLDER, 'faces.js'),
  `${imports.join('\n')}\n\nexport const faces = [\n  ${faces.join(',\n  ')},\n];\n`,
);
