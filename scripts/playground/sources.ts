// Gathers the source files that the playground offers: the five games', the gallery's, and the types for the editor.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { minifySync } from 'rolldown/utils';
import { LANGUAGES } from '../../src/browser/view/text.ts';
import { filesIn } from '../../src/cli/folders.ts';
import { type Compiled, toCommonJs } from '../../src/playground/program/compile.ts';
import type { Files, Sources } from '../../src/playground/program/sources.ts';
import type { GalleryEntry } from '../../src/playground/projects/gallery.ts';
import { translateFiles } from './comments.ts';
import type { Built } from './lessons.ts';
import { numberedFolders, ROOT, readLessons, readText } from './read-lesson.ts';

const TYPESCRIPT = dirname(createRequire(import.meta.url).resolve('typescript'));

function readFolder(folder: string, isWanted: (path: string) => boolean, prefix = ''): Files {
  return Object.fromEntries(
    filesIn(folder)
      .filter(isWanted)
      .map((path) => [prefix + path, readText(join(folder, path))]),
  );
}

function gameIds(): string[] {
  return readdirSync(join(ROOT, 'src/games')).filter((name) => !name.endsWith('.ts'));
}

/** Classic, and all that the two modes share. */
export function readGame(id: string): Files | undefined {
  if (!gameIds().includes(id)) return undefined;
  return readFolder(join(ROOT, 'src/games', id), (path) => !/^(arcade\/|retired\/|(rules|view|bot)\.ts$)/.test(path));
}

/** The five games' own files need no guards, and no line of theirs is ever named, so they are made small. */
export function compileGame(id: string): Record<string, Compiled> | undefined {
  const compileFile = ([path, source]: [string, string]): [string, Compiled] => {
    const code = toCommonJs(source);
    const imports = [...code.matchAll(/\brequire\('([^']+)'\)/g)].map(([, specifier = '']) => ({
      specifier,
      line: 1,
      names: [],
    }));
    return [path, { code: minifySync(`${path}.cjs`, code).code, imports, warnings: [] }];
  };
  const files = readGame(id);
  return files && Object.fromEntries(Object.entries(files).map(compileFile));
}

function readTypeScriptLibs(names: readonly string[]): Files {
  const files: Record<string, string> = {};
  const waiting = new Set(names);
  for (const name of waiting) {
    const text = readText(join(TYPESCRIPT, `lib.${name}.d.ts`));
    for (const [, other = ''] of text.matchAll(/<reference lib="(.+?)"/g)) waiting.add(other);
    // Most of the DOM's file is comments, about things that a game's code does not use.
    files[`/lib.${name}.d.ts`] = name === 'dom' ? text.replace(/\/\*\*[\s\S]*?\*\/\s*/g, '') : text;
  }
  return files;
}

/** JavaScript's own types, and the package as it is installed in a real project. The library must have been built. */
export function readTypes(): Files {
  const installed = '/node_modules/oraksil/';
  const { name, type, exports } = JSON.parse(readText(join(ROOT, 'package.json')));
  const isWanted = (path: string): boolean =>
    path.endsWith('.d.ts') &&
    /^(core|parts|browser|deprecated)\/|^games\/\w+\/(art\/|(?!rules|view|bot)[\w-]+\.d)/.test(path);
  return {
    ...readTypeScriptLibs(['es2023', 'dom']),
    ...readFolder(join(ROOT, 'dist'), isWanted, `${installed}dist/`),
    [`${installed}package.json`]: JSON.stringify({ name, type, exports }),
  };
}

export interface Example {
  readonly id: string;
  readonly folder: string;
  readonly words: Omit<GalleryEntry, 'id'>;
  readonly sources: Sources;
  /** The Korean for each comment in its code. */
  readonly comments: Readonly<Record<string, string>>;
}

/** Each folder of `examples/` has an `about.json`. Its code is its own, or that of the folder or game that it names. */
export function readGallery(): Example[] {
  return numberedFolders(join(ROOT, 'examples')).map(({ id, folder }) => {
    const { game, from, comments, ...words } = JSON.parse(readText(join(folder, 'about.json')));
    const files = game
      ? readFolder(join(ROOT, 'src/games', game), (path) => /^classic\/(rules|view)\.ts$/.test(path))
      : readFolder(from ? join(ROOT, from) : folder, (path) => path.endsWith('.ts'));
    const entry = ['classic/view.ts', 'view.ts'].find((path) => path in files) ?? 'game.ts';
    const ofLesson = game && readLessons(game)[0]?.comments;
    return { id, folder, words, sources: { files, entry, base: game }, comments: { ...ofLesson, ...comments } };
  });
}

function buildGallery(): Built {
  const gallery = readGallery();
  const built: Built = { 'gallery.json': JSON.stringify(gallery.map(({ id, words }) => ({ id, ...words }))) };
  for (const { id, folder, words, sources, comments } of gallery) {
    const picture = join(folder, 'picture.png');
    if (existsSync(picture)) built[`gallery/${id}.png`] = readFileSync(picture);
    for (const language of LANGUAGES) {
      const files = translateFiles(sources.files, language === 'ko' ? comments : {});
      built[`gallery/${id}.${language}.json`] = JSON.stringify({
        name: words[language].title,
        sources: { ...sources, files },
        assets: {},
      });
    }
  }
  return built;
}

export function buildSources(): Built {
  const built: Built = {
    'types.json': JSON.stringify(readTypes()),
    'type-messages.ko.json': readText(join(TYPESCRIPT, 'ko/diagnosticMessages.generated.json')),
  };
  for (const id of gameIds()) {
    built[`games/${id}.json`] = JSON.stringify(readGame(id));
    built[`games/${id}.compiled.json`] = JSON.stringify(compileGame(id));
  }
  return { ...built, ...buildGallery() };
}
