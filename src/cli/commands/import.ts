import { existsSync } from 'node:fs';
import { basename, format, parse } from 'node:path';
import { GameError } from 'oraksil';
import { readSpriteSheet, type SpriteSheet } from 'oraksil/parts';
import type { PNG } from 'pngjs';
import { packRgba } from '../../parts/sheets/packed.ts';
import { LARGEST_DESCRIPTOR } from '../../parts/sheets/read.ts';
import { checkFit } from '../../parts/sheets/sheet.ts';
import { readText, writeOut } from '../files.ts';
import { isPicture, readPng } from '../png.ts';
import { printable } from '../report.ts';
import { imageName, readImages } from '../sheet-images.ts';

const BANNER = '// Written by oraksil import';

function withExtension(path: string, ext: string): string {
  const { dir, name } = parse(path);
  return format({ dir, name, ext });
}

/** Of two with one name, the first wins. A computed key is an ordinary one even when it is `__proto__`. */
function table(names: readonly string[], valueAt: (index: number) => string): string {
  const firsts = new Map(names.map((name, index) => [name, index] as const).reverse());
  return `{\n${[...firsts]
    .reverse()
    .map(([name, index]) => `  [${JSON.stringify(name)}]: ${valueAt(index)},\n`)
    .join('')}}`;
}

function unpacking({ width, height, data }: PNG): string {
  return `unpackPixels(${width}, ${height}, '${packRgba(data)}')`;
}

function sheetLines({ notes, ...read }: SpriteSheet, morePages: readonly PNG[]): string[] {
  const sheet = { ...read, image: imageName(read.image), moreImages: read.moreImages?.map(imageName) };
  const names = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);
  return [
    `export const sheet: SpriteSheet = ${JSON.stringify(sheet)};`,
    `export const frames = cutFrames(${['sheet', 'image', ...morePages.map(unpacking)].join(', ')});`,
    `export const sprites = ${table(names(sheet.frames), (index) => `frames[${index}] as Pixels`)};`,
    `export const tags = ${table(names(sheet.tags), (index) => `sheet.tags[${index}] as SheetTag`)};`,
  ];
}

export async function importCommand(
  file: string,
  flags: { readonly image?: string; readonly out?: string },
): Promise<void> {
  const out = flags.out ?? withExtension(file, '.ts');
  const sheet = (await isPicture(file)) ? undefined : readSpriteSheet(await readText(file, LARGEST_DESCRIPTOR));
  const pages = sheet ? await readImages(file, sheet, flags.image) : [await readPng(file)];
  if (sheet) checkFit(sheet, pages);
  if (existsSync(out) && !(await readText(out, Number.POSITIVE_INFINITY)).includes(BANNER)) {
    throw new GameError(`${out} is a file of your own, and was left as it is. Name another with --out.`);
  }
  const imported = [
    ...(sheet ? ['cutFrames', 'type SpriteSheet'] : []),
    ...(sheet?.tags.length ? ['type SheetTag'] : []),
    'unpackPixels',
  ];
  const lines = [
    `${BANNER} from ${JSON.stringify(basename(file))}. Run it again when the art changes.`,
    `import type { Pixels } from 'oraksil';\nimport { ${imported.join(', ')} } from 'oraksil/parts';`,
    `export const image: Pixels = ${unpacking(pages[0] as PNG)};`,
    ...(sheet ? sheetLines(sheet, pages.slice(1)) : []),
  ];
  await writeOut(out, `${lines.join('\n\n')}\n`);
  console.log(`Wrote ${out}, which exports ${sheet ? 'image, sheet, frames, sprites and tags' : 'image'}.`);
  for (const note of sheet?.notes ?? []) console.log(printable(`Note: ${note}`));
}
