// What `oraksil import` does, for files that were dropped on the playground. They lie in one folder, so a file that
// another names is found by the last part of its path.
import { base64 } from '@scure/base';
import { GameError } from 'oraksil';
import { readMap, readSpriteSheet } from 'oraksil/parts';
import { BANNER_START } from '../../parts/banner.ts';
import { mapModule } from '../../parts/maps/module.ts';
import { artModule, EMBEDDED_IMAGE, type RgbaImage } from '../../parts/sheets/module.ts';
import { fromRgba } from '../../parts/sheets/packed.ts';
import { LONGEST_SIDE } from '../../parts/sheets/sheet.ts';
import { fileName } from '../program/sources.ts';
import type { PlaygroundWords } from '../words/en.ts';
import { kindOf } from './file-kinds.ts';

/** As the editor holds it: with no byte-order mark, and no carriage returns. */
export async function textOf(blob: Blob, name: string, words: PlaygroundWords): Promise<string> {
  const bytes = await blob.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new GameError(words.notText(name));
  }
}

async function pictureOf(blob: Blob, name: string, words: PlaygroundWords): Promise<RgbaImage> {
  const bitmap = await createImageBitmap(blob, { colorSpaceConversion: 'none' }).catch(() => undefined);
  if (!bitmap || Math.max(bitmap.width, bitmap.height) > LONGEST_SIDE) throw new GameError(words.notAPicture(name));
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

export interface Imported {
  readonly code: string;
  readonly notes: readonly string[];
}

/** The module of a map or a sheet. It gives nothing for any other file, such as a tile set. `files` are by name. */
export async function importFile(
  name: string,
  files: ReadonlyMap<string, Blob>,
  words: PlaygroundWords,
): Promise<Imported | undefined> {
  const plain = (path: string): string => fileName(path.replaceAll('\\', '/')).normalize().toLowerCase();
  const find = (...paths: string[]): Blob => {
    const [found] = paths.flatMap((path) => [...files].filter(([other]) => plain(other) === plain(path)));
    if (!found) throw new GameError(words.addMissingFile(plain(paths[0] ?? '')));
    return found[1];
  };
  const finish = (lines: readonly string[], notes: readonly string[] = []): Imported => {
    const banner = `${BANNER_START} in the playground, from ${JSON.stringify(name)}. Add that file again to change it.`;
    return { code: `${[banner, ...lines].join('\n\n')}\n`, notes };
  };
  const kind = kindOf(name);
  if (kind !== 'map' && kind !== 'data') return undefined;
  const text = await textOf(find(name), name, words);
  if (kind === 'map' || /<map[\s>]|"(orientation|jsonVersion)"\s*:/.test(text)) {
    const project = await readMap(name, {
      text: (path) => textOf(find(path), path, words),
      async picture(path) {
        const { width, height, data } = await pictureOf(find(path), path, words);
        return fromRgba(width, height, data);
      },
      tiledProject: [...files.keys()].find((other) => other.endsWith('.tiled-project')),
    });
    return finish(mapModule(project).lines, project.notes);
  }
  if (/<(tileset|template)[\s>]|"(tilewidth|layerInstances)"\s*:/.test(text)) return undefined;
  const sheet = readSpriteSheet(text);
  const pages = [sheet.image, ...(sheet.moreImages ?? [])].map(async (written, page) => {
    const blob = EMBEDDED_IMAGE.test(written)
      ? new Blob([base64.decode(written.replace(EMBEDDED_IMAGE, '')) as Uint8Array<ArrayBuffer>])
      : find(written || name.replace(/\.\w+$/, '.png'), ...(page === 0 ? [name.replace(/\.\w+$/, '.png')] : []));
    return pictureOf(blob, name, words);
  });
  return finish(artModule(await Promise.all(pages), sheet).lines, sheet.notes);
}
