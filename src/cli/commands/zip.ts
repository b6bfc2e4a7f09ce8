import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { GameError } from 'oraksil';
import { writeOut } from '../files.ts';
import { filesIn } from '../folders.ts';

export async function zipCommand(folder: string, file: string): Promise<void> {
  if (!existsSync(join(folder, 'index.html')))
    throw new GameError(`There is no index.html in ${folder}. Run npm run build first.`);
  const entries = new Map<string, Uint8Array>();
  for (const path of filesIn(folder)) {
    if (resolve(folder, path) === resolve(file)) continue;
    const bytes = readFileSync(join(folder, path));
    entries.set(path, bytes);
    // macOS may store a Korean syllable as its separate letters, and finds the file by either spelling. A host does not.
    // A bundler's link has the stored spelling and a typed one has whole syllables, so the zip holds both.
    if (!entries.has(path.normalize())) entries.set(path.normalize(), bytes);
  }
  await writeOut(file, zipSync(Object.fromEntries(entries)));
  console.log(
    `Wrote ${file}. On itch.io, upload it to an HTML project and tick "This file will be played in the browser".`,
  );
}
