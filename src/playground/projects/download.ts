import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { transform } from 'sucrase';
import { slugOf } from '../../core/slug.ts';
import type { Linker } from '../program/link.ts';
import { type Files, fileName, isCode, LIBRARIES, pathFrom, placeInGame } from '../program/sources.ts';
import type { Project } from './project.ts';

type Entries = Record<string, Uint8Array>;

export interface Download {
  readonly project: Project;
  /** Tells this game's records from those of others on the same host. It stays the same for one project. */
  readonly key: string;
  /** The bytes of the project's pictures and sounds, by path. */
  readonly assets: Readonly<Entries>;
  readonly linker: Linker;
  /** Gives the source files of one of the five games. */
  loadGame(id: string): Promise<Files | undefined>;
}

function under(folder: string, entries: Readonly<Entries>): Entries {
  return Object.fromEntries(Object.entries(entries).map(([path, bytes]) => [folder + path, bytes]));
}

function encoded(files: Files): Entries {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]));
}

/** The project's own code, and those files of its game that it imports, if only for their types. */
async function allCode({ project: { sources }, loadGame }: Download): Promise<Files> {
  const all = { ...(sources.base && (await loadGame(sources.base))), ...sources.files };
  const needed = new Set(Object.keys(sources.files));
  for (const path of needed) {
    for (const [, specifier = ''] of all[path]?.matchAll(/\b(?:from|import)\s*['"](\.[^'"]+)/g) ?? []) {
      const stem = pathFrom(path, specifier).replace(/\.[jt]s$/, '');
      for (const candidate of [`${stem}.ts`, `${stem}/index.ts`]) if (candidate in all) needed.add(candidate);
    }
  }
  return Object.fromEntries([...needed].map((path) => [path, all[path] ?? '']));
}

/** A project as `oraksil new` makes it. `skeleton` is the zip of one with no game in it. */
export async function projectZip(download: Download, skeleton: Uint8Array): Promise<Uint8Array> {
  const { project, key, assets } = download;
  const { entry, files } = project.sources;
  const name = slugOf(project.name).replace(/^oraksil$/, 'my-oraksil');
  const rules = Object.keys(files).find((path) => fileName(path) === 'rules.ts') ?? entry;
  const entries: Entries = unzipSync(skeleton);
  for (const path of ['package.json', 'index.html', 'README.md', 'src/main.ts', 'tests/game.test.ts']) {
    const text = strFromU8(entries[path] as Uint8Array)
      .replaceAll('my-game', path === 'src/main.ts' ? `${name}-${key}` : name)
      .replace(/game\/(view|rules)\.ts/g, (_, file) => `game/${file === 'view' ? entry : rules}`);
    entries[path] = strToU8(text);
  }
  return zipSync(
    under(`${name}/`, { ...entries, ...under('src/game/', { ...encoded(await allCode(download)), ...assets }) }),
  );
}

function page(title: string, imports: Readonly<Record<string, string>>): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <title>${title.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`)}</title>
    <link rel="stylesheet" href="./oraksil/arcade.css" />
    <script type="importmap">${JSON.stringify({ imports }).replaceAll('<', '\\u003c')}</script>
    <script type="module" src="./main.js"></script>
  </head>
  <body></body>
</html>
`;
}

/** A site that plays the game in the arcade. `library` is the zip of `dist/web`. It throws if the code does not compile. */
export async function siteZip(
  { project, key, assets, linker, loadGame }: Download,
  library: Uint8Array,
): Promise<Uint8Array> {
  const { entry, modules } = await linker.link(project.sources, Object.keys(assets));
  const scriptOf = (path: string): string => `game/${isCode(path) ? path.slice(0, -3) : path}.js`;
  // An import map lets every import stay as it was written.
  const imports = Object.fromEntries(LIBRARIES.map((name) => [name, './oraksil/oraksil.js']));
  const scripts: Record<string, string> = {};
  for (const [path, module] of Object.entries(modules)) {
    const { game = '', inside } = placeInGame(path, project.sources.base);
    const source = project.sources.files[path] ?? (await loadGame(game))?.[inside] ?? '';
    scripts[scriptOf(path)] = transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
    for (const { specifier, target } of module.imports.filter(
      (other) => other.target in modules || other.target in assets,
    )) {
      imports[specifier.startsWith('.') ? `./game/${pathFrom(path, specifier)}` : specifier] = `./${scriptOf(target)}`;
      if (target in assets)
        scripts[scriptOf(target)] =
          `export default new URL(${JSON.stringify(`./${fileName(target)}`)}, import.meta.url).href;\n`;
    }
  }
  const options = { name: `${slugOf(project.name)}-${key}` };
  scripts['index.html'] = page(project.name, imports);
  scripts['main.js'] =
    `import { view } from ${JSON.stringify(`./${scriptOf(entry)}`)};\nimport { openArcade } from './oraksil/arcade.js';\n\n` +
    `openArcade([view], document.body, ${JSON.stringify(options)});\n`;
  return zipSync({ ...under('oraksil/', unzipSync(library)), ...under('game/', assets), ...encoded(scripts) });
}
