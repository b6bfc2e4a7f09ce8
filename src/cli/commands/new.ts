import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { GameError } from 'oraksil';
import { lookUp } from '../../core/errors.ts';
import { slugOf } from '../../core/slug.ts';
import { copyFile, copyFolder, filesIn, remove } from '../folders.ts';
import { PACKAGE_ROOT } from '../package.ts';
import { writeProjectFolder } from '../project-folder.ts';

const GAME_FOLDER = 'src/game';

/** What a project starts from: the folder of a game alone, or a template, which is laid out as a whole project is. */
interface Origin {
  readonly folder: string;
  readonly isTemplate: boolean;
}

/** What to copy: the game, and the folder of a page to use instead of the arcade. */
interface Sources {
  readonly origin: Origin;
  readonly page: string | undefined;
}

function foldersIn(path: string): string[] {
  const parent = join(PACKAGE_ROOT, path);
  return readdirSync(parent)
    .map((name) => join(parent, name))
    .filter((folder) => statSync(folder).isDirectory());
}

function origins(): Record<string, Origin> {
  const templates = foldersIn('templates').filter((folder) => existsSync(join(folder, GAME_FOLDER)));
  const folders = [join(PACKAGE_ROOT, 'templates/starter'), ...templates, ...foldersIn('src/games')];
  return Object.fromEntries(
    folders.map((folder) => [basename(folder), { folder, isTemplate: templates.includes(folder) }]),
  );
}

/** A template's files replace the project's, but its README is added to the end of the project's. */
function copyTemplate(template: string, folder: string): void {
  for (const path of filesIn(template)) {
    if (path === 'README.md') appendFileSync(join(folder, path), `\n${readFileSync(join(template, path), 'utf8')}`);
    else copyFile(join(template, path), join(folder, path));
  }
}

function writeProject(folder: string, { origin, page }: Sources): void {
  const name = slugOf(basename(folder));
  writeProjectFolder(folder, {
    name,
    // Strangers' games share an origin on hosts such as itch.io, and many of them will have had the same folder name.
    storage: `${name}-${randomBytes(4).toString('hex')}`,
    addGame(): void {
      if (origin.isTemplate) copyTemplate(origin.folder, folder);
      else copyFolder(origin.folder, join(folder, GAME_FOLDER));
      if (page) copyFolder(page, folder);
    },
  });
}

/** The outermost folder that making this one would create, if any. */
function firstMissing(folder: string): string | undefined {
  if (existsSync(folder) || dirname(folder) === folder) return undefined;
  return firstMissing(dirname(folder)) ?? folder;
}

/** Leaves nothing half made, so that the same command can be tried again. */
function writeWholeProject(folder: string, from: Sources): void {
  const missing = firstMissing(folder);
  try {
    writeProject(folder, from);
  } catch (error) {
    const made = missing ? [missing] : readdirSync(folder).filter((name) => name !== '.git');
    for (const path of made.map((name) => resolve(folder, name)).filter(existsSync)) remove(path);
    throw error;
  }
}

export function newCommand(dir: string, { from, page }: { readonly from: string; readonly page: string }): void {
  const origin = lookUp(origins(), from, 'game to start from');
  const pageFolder = page === 'plain' ? join(PACKAGE_ROOT, 'templates/plain-page') : undefined;
  const folder = resolve(dir);
  if (!existsSync(join(PACKAGE_ROOT, 'dist/site')))
    throw new GameError('The library has not been built. Run npm run build first.');
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).every((name) => name === '.git'))) {
    throw new GameError(`${dir} already holds something, and was left as it is. Name a new or empty folder.`);
  }
  try {
    writeWholeProject(folder, { origin, page: pageFolder });
  } catch (error) {
    throw new GameError(`Cannot create ${dir} (${(error as Error).message}). Choose a folder that you may write to.`);
  }
  console.log(
    `Created ${dir} from ${from}. Next:\n\n  cd ${/[\s&()';]/.test(dir) ? `"${dir}"` : dir}\n  npm install\n  npm run dev`,
  );
}
