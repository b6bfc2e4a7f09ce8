import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, parse, win32 } from 'node:path';
import { GameError } from 'oraksil';
import type { SpriteSheet } from 'oraksil/parts';
import type { PNG } from 'pngjs';
import { quote } from '../core/errors.ts';
import { EMBEDDED_IMAGE } from '../parts/sheets/module.ts';
import { decodePng, readPng } from './png.ts';

/** Windows and macOS ignore case, and macOS may store a Korean syllable as its separate letters. */
function findIn(folder: string, name: string): string | undefined {
  if (name && existsSync(join(folder, name))) return join(folder, name);
  const plain = (text: string): string => text.normalize().toLowerCase();
  const found = readdirSync(folder).find((other) => plain(other) === plain(name));
  return found && join(folder, found);
}

/** The name in a descriptor may be a path on the artist's computer, or stale, so only its last part is trusted. */
function imageBeside(descriptor: string, written: string, page: number): string {
  const names = [win32.basename(written), ...(page === 0 ? [`${parse(descriptor).name}.png`] : [])];
  const found = names.map((name) => findIn(dirname(descriptor), name)).find(Boolean);
  if (found) return found;
  throw new GameError(
    page === 0
      ? `The image of ${descriptor} is not beside it. Name it with --image.`
      : `Page ${page + 1} of ${descriptor} is ${quote(written)}, which is not beside it. Put it there.`,
  );
}

/** The image of each page. `first` is a path that the user gave for the first. */
export async function readImages(descriptor: string, sheet: SpriteSheet, first: string | undefined): Promise<PNG[]> {
  const images: PNG[] = [];
  for (const [page, written] of [sheet.image, ...(sheet.moreImages ?? [])].entries()) {
    if (page === 0 && first !== undefined) images.push(await readPng(first));
    else if (EMBEDDED_IMAGE.test(written))
      images.push(decodePng(Buffer.from(written.replace(EMBEDDED_IMAGE, ''), 'base64'), `The image in ${descriptor}`));
    else images.push(await readPng(imageBeside(descriptor, written, page)));
  }
  return images;
}
