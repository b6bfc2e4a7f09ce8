// Builds what the playground fetches into build/playground/, and keeps all of it apart from what a player fetches.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { remove } from '../../src/cli/folders.ts';
import { buildDownloads } from './downloads.ts';
import { type Built, buildLessons } from './lessons.ts';
import { LESSONS, ROOT, readText } from './read-lesson.ts';
import { buildRuntime } from './runtime.ts';
import { buildSources } from './sources.ts';

const BUILT = join(ROOT, 'build/playground');
/** The folder of the site that holds every file that only the playground needs. */
export const PLAYGROUND_FOLDER = 'playground';
export const OFFLINE_SCRIPT = 'keep-playground.js';

const ONLY_FOR_PLAYGROUND =
  /(?:src|build)[/\\]playground[/\\]|\?copy=playground$|galmuri-headings|node_modules[/\\](?:@codemirror|@lezer|sucrase|acorn|diff|comlink)/;

function write(built: Built): void {
  for (const [path, content] of Object.entries(built)) {
    mkdirSync(dirname(join(BUILT, path)), { recursive: true });
    writeFileSync(join(BUILT, path), content);
  }
}

function folderFor(sources: readonly string[]): string {
  return sources.some((path) => ONLY_FOR_PLAYGROUND.test(join(ROOT, 'src/site', path))) ? PLAYGROUND_FOLDER : 'assets';
}

const output: Rolldown.OutputOptions = {
  chunkFileNames: ({ moduleIds }) => `${folderFor(moduleIds)}/[name]-[hash].js`,
  assetFileNames: ({ originalFileNames }) => `${folderFor(originalFileNames)}/[name]-[hash][extname]`,
};

export function playground(): Plugin {
  return {
    name: 'playground',
    config: () => ({
      build: { rolldownOptions: { output, checks: { bundlerTimings: false } } },
      worker: {
        format: 'es',
        rolldownOptions: { output: { entryFileNames: `${PLAYGROUND_FOLDER}/[name]-[hash].js` } },
      },
    }),
    async buildStart(): Promise<void> {
      remove(BUILT);
      write({ ...buildLessons(), ...buildSources(), ...buildDownloads(), ...(await buildRuntime()) });
    },
    configureServer({ watcher, ws, config, middlewares }): void {
      // The sandbox imports the library's chunks from blobs, so the dev server must not rewrite their imports.
      middlewares.use((request, response, next) => {
        const [, name] = /\/build\/playground\/runtime\/([\w.-]+\.js)$/.exec(request.url ?? '') ?? [];
        const path = name && join(BUILT, 'runtime', name);
        if (path && existsSync(path)) response.setHeader('Content-Type', 'text/javascript').end(readFileSync(path));
        else next();
      });
      watcher.add([LESSONS, BUILT]).on('all', (_, path) => {
        if (!path.startsWith(LESSONS)) return;
        try {
          write(buildLessons());
          ws.send({ type: 'full-reload' });
        } catch (error) {
          config.logger.error((error as Error).message);
        }
      });
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle): void {
        const files = Object.keys(bundle).filter((name) => name.startsWith(`${PLAYGROUND_FOLDER}/`));
        const script = readText(join(import.meta.dirname, 'keep-playground.js')).replace(
          '[/* files */]',
          JSON.stringify(files),
        );
        this.emitFile({ type: 'asset', fileName: OFFLINE_SCRIPT, source: script });
      },
    },
  };
}
