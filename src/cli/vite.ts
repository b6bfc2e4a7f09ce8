import { existsSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { type ImportSources, readBanner } from './banner.ts';
import { importedModule } from './commands/import.ts';
import { writeOut } from './files.ts';
import { printable } from './report.ts';

interface Watched extends ImportSources {
  /** The module's code when the page last asked for it. */
  readonly code: string;
  /** What a map was made from, the last time that it could be read. */
  files: readonly string[];
  hasFailed: boolean;
}

/** A sheet finds its pictures by several names, so any PNG beside it counts. */
function isSource(changed: string, { file, image, files }: Watched): boolean {
  const isNamed = [file, image ?? file, ...files].some((path) => resolve(path) === changed);
  return isNamed || (extname(changed).toLowerCase() === '.png' && dirname(changed) === dirname(resolve(file)));
}

async function reimport(server: ViteDevServer, module: string, watched: Watched): Promise<void> {
  try {
    const { code, files } = await importedModule(module, watched);
    watched.files = files;
    server.watcher.add([watched.file, watched.image ?? watched.file, ...files]);
    // Writing it is also what takes an error off the page. Git may have changed its line endings.
    if (watched.hasFailed || code !== watched.code.replaceAll('\r\n', '\n')) await writeOut(module, code);
    watched.hasFailed = false;
  } catch (error) {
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
 * It knows the modules that `oraksil import` wrote by their first line.
 */
export function reimportOnSave(): Plugin {
  const modules = new Map<string, Watched>();
  let server: ViteDevServer;
  /** One at a time, since an editor saves several files at once and the last import must win. */
  let queue = Promise.resolve();
  const enqueue = (module: string): void => {
    queue = queue.then(() => reimport(server, module, modules.get(module) as Watched));
  };
  return {
    name: 'oraksil:reimport-on-save',
    enforce: 'pre',
    // Tests must see the modules as they were committed.
    apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
    configureServer(started): void {
      server = started;
      const onSave = (changed: string): void => {
        for (const [module, watched] of modules) if (isSource(resolve(changed), watched)) enqueue(module);
      };
      server.watcher.on('change', onSave).on('add', onSave);
    },
    transform(code, module): void {
      const sources = module.includes('/node_modules/') ? undefined : readBanner(module, code);
      const known = modules.get(module);
      if (!sources || !existsSync(sources.file)) return;
      modules.set(module, Object.assign(known ?? { files: [], hasFailed: false }, sources, { code }));
      // It may have been saved while the server was not running.
      if (!known) enqueue(module);
    },
  };
}
