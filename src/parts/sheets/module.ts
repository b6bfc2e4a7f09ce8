// Writes the code of the module that a picture or a sprite sheet is imported as.
import type { Size } from 'oraksil';
import { packBytes } from './packed.ts';
import { checkFit, type SpriteSheet } from './sheet.ts';

/** A picture as the bytes red, green, blue and alpha. */
export interface RgbaImage extends Size {
  readonly data: Uint8Array;
}

/** Some packers can put the image itself where its name goes. */
export const EMBEDDED_IMAGE = /^data:[^,]*;base64,/;

export function imageName(written: string): string {
  return EMBEDDED_IMAGE.test(written) ? '(in the descriptor)' : written;
}

/** Of two with one name, the first wins. A computed key is an ordinary one even when it is `__proto__`. */
function table(names: readonly string[], valueAt: (index: number) => string): string {
  const firsts = new Map(names.map((name, index) => [name, index] as const).reverse());
  return `{\n${[...firsts]
    .reverse()
    .map(([name, index]) => `  [${JSON.stringify(name)}]: ${valueAt(index)},\n`)
    .join('')}}`;
}

function unpackCode({ width, height, data }: RgbaImage): string {
  return `unpackPixels(${width}, ${height}, '${packBytes(data)}')`;
}

function sheetLines({ notes, ...read }: SpriteSheet, morePages: readonly RgbaImage[]): string[] {
  const sheet = { ...read, image: imageName(read.image), moreImages: read.moreImages?.map(imageName) };
  const names = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);
  return [
    `export const sheet: SpriteSheet = ${JSON.stringify(sheet)};`,
    `export const frames = cutFrames(${['sheet', 'image', ...morePages.map(unpackCode)].join(', ')});`,
    `export const sprites = ${table(names(sheet.frames), (index) => `frames[${index}] as Pixels`)};`,
    `export const tags = ${table(names(sheet.tags), (index) => `sheet.tags[${index}] as SheetTag`)};`,
  ];
}

/** The parts of a module that exports a picture, or a sheet with its pages, and a list of what it exports. */
export function artModule(pages: readonly RgbaImage[], sheet?: SpriteSheet): { lines: string[]; exported: string } {
  if (sheet) checkFit(sheet, pages);
  const imported = [
    ...(sheet ? ['cutFrames', 'type SpriteSheet'] : []),
    ...(sheet?.tags.length ? ['type SheetTag'] : []),
    'unpackPixels',
  ];
  const lines = [
    `import type { Pixels } from 'oraksil';\nimport { ${imported.join(', ')} } from 'oraksil/parts';`,
    `export const image: Pixels = ${unpackCode(pages[0] as RgbaImage)};`,
    ...(sheet ? sheetLines(sheet, pages.slice(1)) : []),
  ];
  return { lines, exported: sheet ? 'image, sheet, frames, sprites and tags' : 'image' };
}
