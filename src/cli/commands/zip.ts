import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { Mistake } from 'oraksil';
import { writeOut } from '../files.ts';

export async function zipCommand(folder: string, file: string): Promise<void> {
  if (!existsSync(join(folder, 'index.html')))
    throw new Mistake(`There is no index.html in ${folder}. Run npm run build first.`);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  await writeOut(
    file,
    zipSync(Object.fromEntries(names.map((name) => [name.replaceAll(sep, '/'), readFileSync(join(folder, name))]))),
  );
  console.log(
    `Wrote ${file}. On itch.io, upload it to an HTML project and tick "This file will be played in the browser".`,
  );
}
