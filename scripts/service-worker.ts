import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import type { Plugin } from 'vite';
import { filesIn } from '../src/cli/folders.ts';

const KEPT = /\.(html|js|css|png|woff2|webmanifest)$/;

/** Writes `sw.js`, which keeps the site's files, apart from one folder's. It also runs `script`, a file of the site. */
export function serviceWorker({ leaveOut, script }: { leaveOut: string; script: string }): Plugin {
  return {
    name: 'service-worker',
    async writeBundle({ dir = '' }): Promise<void> {
      const hashOf = (path: string): string =>
        createHash('md5')
          .update(readFileSync(join(dir, path)))
          .digest('hex');
      const files = filesIn(dir)
        .filter((url) => KEPT.test(url) && !url.startsWith(`${leaveOut}/`) && url !== script)
        // The name of a file in `assets` has its hash already.
        .map((url) => ({ url, revision: url.startsWith('assets/') ? null : hashOf(url) }));
      await build({
        input: join(import.meta.dirname, '../src/site/service-worker.js'),
        transform: { define: { 'process.env.NODE_ENV': '"production"' } },
        output: {
          file: join(dir, 'sw.js'),
          format: 'iife',
          minify: true,
          postBanner: `const FILES = ${JSON.stringify(files)}, OTHER_SCRIPT = ${JSON.stringify(script)};`,
        },
      });
    },
  };
}
