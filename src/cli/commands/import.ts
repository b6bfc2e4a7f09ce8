import { existsSync } from 'node:fs';
import { format, parse } from 'node:path';
import { GameError } from 'oraksil';
import { readSpriteSheet } from 'oraksil/parts';
import { BANNER_START } from '../../parts/banner.ts';
import { mapModule } from '../../parts/maps/module.ts';
import { artModule } from '../../parts/sheets/module.ts';
import { LARGEST_DESCRIPTOR } from '../../parts/sheets/read.ts';
import { type ImportSources, writeBanner } from '../banner.ts';
import { readText, writeOut } from '../files.ts';
import { isMap, openMap } from '../maps/open.ts';
import { picturesLeftAsFiles } from '../maps/picture-files.ts';
import { isPicture, readPng } from '../png.ts';
import { printable } from '../report.ts';
import { readImages } from '../sheet-images.ts';

function withExtension(path: string, ext: string): string {
  const { dir, name } = parse(path);
  return format({ dir, name, ext });
}

/** A module's parts after its banner, a list of what it exports, and what its reader has to say. */
interface Module {
  readonly lines: readonly string[];
  readonly exported: string;
  readonly notes?: readonly string[] | undefined;
  /** The files that a map was read from. */
  readonly files?: readonly string[];
}

async function readArt(file: string, image: string | undefined): Promise<Module> {
  const sheet = (await isPicture(file)) ? undefined : readSpriteSheet(await readText(file, LARGEST_DESCRIPTOR));
  const pages = sheet ? await readImages(file, sheet, image) : [await readPng(file)];
  return { ...artModule(pages, sheet), notes: sheet?.notes };
}

async function moduleOf(out: string, { file, image }: ImportSources): Promise<Module> {
  if (!(await isMap(file))) return readArt(file, image);
  if (image !== undefined) throw new GameError('--image is for a sprite sheet. A map names its own pictures.');
  const project = await openMap(file);
  const module = mapModule(project, (images) => picturesLeftAsFiles(images, file, out));
  return { ...module, notes: project.notes, files: project.files };
}

/** Reads a picture, a sheet or a map, and gives the code of its module at `out`. It writes nothing. */
export async function importedModule(
  out: string,
  sources: ImportSources,
): Promise<Omit<Module, 'lines'> & { readonly code: string; readonly files: readonly string[] }> {
  const { lines, files = [], ...rest } = await moduleOf(out, sources);
  return { ...rest, files, code: `${[writeBanner(out, sources), ...lines].join('\n\n')}\n` };
}

export async function importCommand(
  file: string,
  flags: { readonly image?: string; readonly out?: string },
): Promise<void> {
  const out = flags.out ?? withExtension(file, '.ts');
  const { code, exported, notes = [] } = await importedModule(out, { file, image: flags.image });
  if (existsSync(out) && !(await readText(out, Number.POSITIVE_INFINITY)).includes(BANNER_START)) {
    throw new GameError(`${out} is a file of your own, and was left as it is. Name another with --out.`);
  }
  await writeOut(out, code);
  console.log(`Wrote ${out}, which exports ${exported}.`);
  for (const note of notes) console.log(printable(`Note: ${note}`));
}
