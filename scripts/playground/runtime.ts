// Bundles the library, and the code that runs programs, for the sandbox. `sandbox/loader.ts` says how it is loaded.
import { join } from 'node:path';
import { build, type Plugin } from 'rolldown';
import type { Built } from './lessons.ts';
import { ROOT } from './read-lesson.ts';

const ENTRIES = {
  loader: 'src/playground/sandbox/loader.ts',
  main: 'src/playground/sandbox/main.ts',
  core: 'src/core/index.ts',
  parts: 'src/parts/index.ts',
  browser: 'src/browser/index.ts',
};

/** The sandbox gets the font from the page. */
const leaveOutFonts: Plugin = {
  name: 'leave-out-fonts',
  load: (id) => (/fonts[/\\]faces\.js$/.test(id) ? 'export const faces = [];' : undefined),
};

export async function buildRuntime(): Promise<Built> {
  const { output } = await build({
    input: Object.fromEntries(Object.entries(ENTRIES).map(([name, path]) => [name, join(ROOT, path)])),
    platform: 'browser',
    resolve: { conditionNames: ['source', 'browser', 'import', 'default'] },
    plugins: [leaveOutFonts],
    write: false,
    output: { minify: true, chunkFileNames: 'chunk-[hash].js' },
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  const imports = Object.fromEntries(chunks.map((chunk) => [chunk.fileName, chunk.imports]));
  const refuseCircles = (name: string, importers: readonly string[]): void => {
    if (importers.includes(name))
      throw new Error(`The sandbox cannot load chunks that import each other: ${importers}.`);
    for (const other of imports[name] ?? []) refuseCircles(other, [...importers, name]);
  };
  const built: Built = { 'runtime/imports.json': JSON.stringify(imports) };
  for (const { fileName, code } of chunks) {
    refuseCircles(fileName, []);
    built[`runtime/${fileName}`] = code.replace(/\bimport\((["`])\.\/([\w-]+\.js)\1\)/g, 'importChunk("$2")');
  }
  return built;
}
