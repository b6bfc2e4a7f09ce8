import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build, defaultClientConditions } from 'vite';
import { remove } from '../../src/cli/folders.ts';
import type { Shot, ShotOptions } from './page.ts';

const ORIGIN = 'http://localhost';

export interface Moments extends ShotOptions {
  /** The start of each picture's path. Its tick is added. */
  readonly prefix: string;
}

async function bundle(viewPath: string, folder: string): Promise<void> {
  const imports = `import { view } from ${JSON.stringify(viewPath)}; import { shoot } from ${JSON.stringify(join(import.meta.dirname, 'page.ts'))};`;
  writeFileSync(join(folder, 'main.js'), `${imports} window.shoot = (options) => shoot(view, options);`);
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><meta charset="utf-8"><script type="module" src="main.js"></script>',
  );
  const resolve = { conditions: ['source', ...defaultClientConditions] };
  await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    resolve,
    build: { minify: false, reportCompressedSize: false },
  });
}

/** Paints moments of a game's runs in Chromium, saves each as a PNG, and gives their paths. */
export async function saveMoments(
  browser: Browser,
  viewPath: string,
  shotLists: readonly Moments[],
): Promise<string[]> {
  const paths: string[] = [];
  const folder = mkdtempSync(join(tmpdir(), 'oraksil-capture-'));
  const page = await browser.newPage();
  try {
    await bundle(viewPath, folder);
    const problems: Error[] = [];
    page.on('pageerror', (error) => problems.push(error));
    await page.route('**', (route) =>
      route.fulfill({ path: join(folder, 'dist', new URL(route.request().url()).pathname) }),
    );
    await page.goto(`${ORIGIN}/index.html`, { timeout: 0 });
    if (problems[0]) throw problems[0];
    for (const shotOptions of shotLists) {
      const shots = await page.evaluate<Shot[]>(`shoot(${JSON.stringify(shotOptions)})`);
      mkdirSync(dirname(shotOptions.prefix), { recursive: true });
      for (const { tick, caption, dataUrl } of shots) {
        const path = `${shotOptions.prefix}-${String(tick).padStart(5, '0')}.png`;
        writeFileSync(path, Buffer.from(dataUrl.slice(dataUrl.indexOf(',')), 'base64'));
        console.log(`${path}  ${caption}`);
        paths.push(path);
      }
    }
    return paths;
  } finally {
    await page.close();
    remove(folder);
  }
}
