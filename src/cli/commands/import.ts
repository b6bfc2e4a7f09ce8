import { existsSync } from 'node:fs';
import { basename, dirname, format, join, parse, win32 } from 'node:path';
import { Mistake } from 'oraksil';
import { readSpriteSheet, type SpriteSheet } from 'oraksil/parts';
import { packRgba } from '../../parts/sheets/packed.ts';
import { LARGEST_DESCRIPTOR } from '../../parts/sheets/read.ts';
import { checkFit } from '../../parts/sheets/sheet.ts';
import { readText, writeOut } from '../files.ts';
import { readPng } from '../png.ts';

const BANNER = '// Written by oraksil import';

function withExtension(path: string, ext: string): string {
  const { dir, name } = parse(path);
  return format({ dir, name, ext });
}

/** The name in a descriptor may be a path on the artist's computer, or stale, so only its last part is trusted. */
function imageBeside(descriptor: string, { image }: SpriteSheet): string {
  const named = image && join(dirname(descriptor), win32.basename(image));
  const found = [named, withExtension(descriptor, '.png')].find((path) => existsSync(path));
  if (!found) throw new Mistake(`The image of ${descriptor} is not beside it. Name it with --image.`);
  return found;
}

/** Of two with one name, the first wins. A computed key is an ordinary one even when it is `__proto__`. */
function table(names: readonly string[], valueAt: (index: number) => string): string {
  const firsts = new Map(names.map((name, index) => [name, index] as const).reverse());
  return `{\n${[...firsts]
    .reverse()
    .map(([name, index]) => `  [${JSON.stringify(name)}]: ${valueAt(index)},\n`)
    .join('')}}`;
}

function sheetLines(sheet: SpriteSheet): string[] {
  const names = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);
  return [
    `export const sheet: SpriteSheet = ${JSON.stringify(sheet)};`,
    'export const frames = cutFrames(sheet, image);',
    `export const sprites = ${table(names(sheet.frames), (index) => `frames[${index}] as Pixels`)};`,
    `export const tags = ${table(names(sheet.tags), (index) => `sheet.tags[${index}] as SheetTag`)};`,
  ];
}

export async function importCommand(
  file: string,
  flags: { readonly image?: string; readonly out?: string },
): Promise<void> {
  const out = flags.out ?? withExtension(file, '.ts');
  const sheet = /\.png$/i.test(file) ? undefined : readSpriteSheet(await readText(file, LARGEST_DESCRIPTOR));
  const png = await readPng(sheet ? (flags.image ?? imageBeside(file, sheet)) : file);
  if (sheet) checkFit(sheet, png);
  if (existsSync(out) && !(await readText(out, Number.POSITIVE_INFINITY)).includes(BANNER)) {
    throw new Mistake(`${out} is a file of your own, and was left as it is. Name another with --out.`);
  }
  const imported = [
    ...(sheet ? ['cutFrames', 'type SpriteSheet'] : []),
    ...(sheet?.tags.length ? ['type SheetTag'] : []),
    'unpackPixels',
  ];
  const lines = [
    `${BANNER} from ${JSON.stringify(basename(file))}. Run it again when the art changes.`,
    `import type { Pixels } from 'oraksil';\nimport { ${imported.join(', ')} } from 'oraksil/parts';`,
    `export const image: Pixels = unpackPixels(${png.width}, ${png.height}, '${packRgba(png.data)}');`,
    ...(sheet ? sheetLines(sheet) : []),
  ];
  await writeOut(out, `${lines.join('\n\n')}\n`);
  console.log(`Wrote ${out}, which exports ${sheet ? 'image, sheet, frames, sprites and tags' : 'image'}.`);
}
