import { existsSync } from 'node:fs';
import { basename, format, parse } from 'node:path';
import { GameError } from 'oraksil';
import { readSpriteSheet, type SpriteSheet } from 'oraksil/parts';
import type { PNG } from 'pngjs';
import { packRgba } from '../../parts/sheets/packed.ts';
import { LARGEST_DESCRIPTOR } from '../../parts/sheets/read.ts';
import { checkFit } from '../../parts/sheets/sheet.ts';
import { readText, writeOut } from '../files.ts';
import { mapModule } from '../maps/module.ts';
import { isMap, openMap } from '../maps/open.ts';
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

/** A module's parts after its banner, a list of what it exports, and what its reader has to say. */
interface Module {
  readonly lines: readonly string[];
  readonly exported: string;
  readonly notes?: readonly string[] | undefined;
}

async function artModule(file: string, image: string | undefined): Promise<Module> {
  const sheet = (await isPicture(file)) ? undefined : readSpriteSheet(await readText(file, LARGEST_DESCRIPTOR));
  const pages = sheet ? await readImages(file, sheet, image) : [await readPng(file)];
  if (sheet) checkFit(sheet, pages);
  const imported = [
    ...(sheet ? ['cutFrames', 'type SpriteSheet'] : []),
    ...(sheet?.tags.length ? ['type SheetTag'] : []),
    'unpackPixels',
  ];
  const lines = [
    `import type { Pixels } from 'oraksil';\nimport { ${imported.join(', ')} } from 'oraksil/parts';`,
    `export const image: Pixels = ${unpacking(pages[0] as PNG)};`,
    ...(sheet ? sheetLines(sheet, pages.slice(1)) : []),
  ];
  return { lines, exported: sheet ? 'image, sheet, frames, sprites and tags' : 'image', notes: sheet?.notes };
}

async function moduleOf(file: string, image: string | undefined): Promise<Module> {
  if (!(await isMap(file))) return artModule(file, image);
  if (image !== undefined) throw new GameError('--image is for a sprite sheet. A map names its own pictures.');
  const project = await openMap(file);
  return { ...mapModule(project), notes: project.notes };
}

export async function importCommand(
  file: string,
  flags: { readonly image?: string; readonly out?: string },
): Promise<void> {
  const out = flags.out ?? withExtension(file, '.ts');
  const { lines, exported, notes = [] } = await moduleOf(file, flags.image);
  if (existsSync(out) && !(await readText(out, Number.POSITIVE_INFINITY)).includes(BANNER)) {
    throw new GameError(`${out} is a file of your own, and was left as it is. Name another with --out.`);
  }
  const banner = `${BANNER} from ${JSON.stringify(basename(file))}. Run it again when the art changes.`;
  await writeOut(out, `${[banner, ...lines].join('\n\n')}\n`);
  console.log(`Wrote ${out}, which exports ${exported}.`);
  for (const note of notes) console.log(printable(`Note: ${note}`));
}
