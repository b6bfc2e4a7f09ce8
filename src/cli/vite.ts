import { existsSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import type { EnvironmentModuleNode, Plugin, ViteDevServer } from 'vite';
import { type ImportSources, readBanner } from './banner.ts';
import { importedModule } from './commands/import.ts';
import { writeOut } from './files.ts';
import { printable } from './report.ts';

interface Watched extends ImportSources {
  /** The module's code when it was last written, or asked for by the page. */
  code: string;
  /** What a map was made from, the last time that it could be read. */
  files: readonly string[];
  hasFailed: boolean;
}

/** An editor writes several files in one save. They are read once none has changed for this long. */
const QUIET_MS = 60;
const CODE = /\.[cm]?[jt]s$/;
const ASSET = /\.(?:png|jpe?g|webp|avif|gif|bmp|svg|mp3|ogg|opus|wav|m4a|aac|flac|webm|woff2?|ttf|otf)$/i;

/**
 * A sheet finds its pictures by several names, so any PNG beside it counts. After a failure any file but code does,
 * since the one that was missing is not in the list yet.
 */
function isSource(changed: string, { file, image, files, hasFailed }: Watched): boolean {
  if (hasFailed && !CODE.test(changed)) return true;
  const isNamed = [file, image ?? file, ...files].some((path) => resolve(path) === changed);
  return isNamed || (extname(changed).toLowerCase() === '.png' && dirname(changed) === dirname(resolve(file)));
}

/** `isOutdated` says that another save has come meanwhile, so that what was read may be half of it. */
async function reimport(
  server: ViteDevServer,
  module: string,
  watched: Watched,
  isOutdated: () => boolean,
): Promise<void> {
  try {
    const { code, files } = await importedModule(module, watched);
    watched.files = files;
    server.watcher.add([watched.file, watched.image ?? watched.file, ...files]);
    if (isOutdated()) return;
    // Writing it is also what takes an error off the page. Git may have changed its line endings.
    if (watched.hasFailed || code !== watched.code.replaceAll('\r\n', '\n')) await writeOut(module, code);
    watched.code = code;
    watched.hasFailed = false;
  } catch (error) {
    if (isOutdated()) return;
    watched.hasFailed = true;
    const message = printable(`${watched.file} was not imported. ${(error as Error).message}`);
    server.config.logger.error(message);
    // Vite reloads a page whose first update follows an error, which would lose the player's place.
    server.ws.send({ type: 'update', updates: [] });
    server.ws.send({ type: 'error', err: { message, stack: '' } });
  }
}

/**
 * A Vite plugin. While the dev server runs, it imports a map, a sprite sheet or a picture again whenever it is saved.
 * It knows the modules that `oraksil import` wrote by their first line. It also updates the code that names a picture,
 * sound or font file when that is saved.
 */
export function reimportOnSave(): Plugin {
  const modules = new Map<string, Watched>();
  /** The code of the maker's own modules. */
  const ownCode = new Map<string, string>();
  const due = new Set<string>();
  let server: ViteDevServer;
  let timer: NodeJS.Timeout | undefined;
  /** One at a time, so that the last import wins. */
  let queue = Promise.resolve();

  const importDue = async (): Promise<void> => {
    const batch = [...due];
    due.clear();
    for (const module of batch) await reimport(server, module, modules.get(module) as Watched, () => due.has(module));
  };
  const importWhenQuiet = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(importDue);
    }, QUIET_MS);
  };
  return {
    name: 'oraksil:reimport-on-save',
    enforce: 'pre',
    // Tests must see the modules as they were committed.
    apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
    configureServer(started): void {
      server = started;
      const onSave = (changed: string): void => {
        for (const [module, watched] of modules) if (isSource(resolve(changed), watched)) due.add(module);
        if (due.size > 0) importWhenQuiet();
      };
      server.watcher.on('change', onSave).on('add', onSave);
    },
    transform(code, module): void {
      if (module.includes('/node_modules/')) return;
      const sources = readBanner(module, code);
      if (!sources && CODE.test(module)) ownCode.set(module, code);
      if (!sources || !existsSync(sources.file)) return;
      const known = modules.get(module);
      modules.set(module, Object.assign(known ?? { files: [], hasFailed: false }, sources, { code }));
      if (known) return;
      // It may have been saved while the server was not running.
      due.add(module);
      importWhenQuiet();
    },
    // Vite follows `new URL('./x.png', import.meta.url)` by itself, unless the file is in `public/` or was missing.
    hotUpdate({ type, file, modules: found }): EnvironmentModuleNode[] | undefined {
      // A file that was deleted stays in Vite's graph with nothing importing it, and on its return would reload the page.
      const isFollowed = found.some(({ importers }) => importers.size > 0);
      if (type === 'delete' || isFollowed || !ASSET.test(file)) return undefined;
      const name = basename(file).normalize();
      const isNamed = (code: string): boolean => [...'/\'"`'].some((before) => code.includes(before + name));
      return [...ownCode].flatMap(
        ([id, code]) => (isNamed(code) && this.environment.moduleGraph.getModuleById(id)) || [],
      );
    },
    async closeBundle(): Promise<void> {
      clearTimeout(timer);
      await queue;
    },
  };
}
