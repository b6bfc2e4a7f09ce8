import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bots } from 'oraksil/games';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import { installHarness } from '../scripts/capture/harness.ts';
import { serveFolder } from '../scripts/serve.ts';
import { remove } from '../src/cli/folders.ts';
import { atMost, type Figure } from './figure.ts';
import { lessonSizeFigures } from './playground.ts';

const ROOT = join(import.meta.dirname, '..');
const MOUNTING = `import { mountGame } from 'oraksil/browser';
import { view } from './game/view.ts';

document.body.id = 'mounted';
(await mountGame(view, document.body)).element.focus();`;

/** Kilobytes, gzipped, that a first visit fetches until the home page is usable or, given a game's route, it is playing. */
async function fetched(browser: Browser, address: string, route = ''): Promise<{ all: number; scripts: number }> {
  const context = await browser.newContext({ serviceWorkers: 'block', locale: 'ko' });
  await installHarness(context);
  const page = await context.newPage();
  const total = { all: 0, scripts: 0 };
  await page.route('**', async (request) => {
    const kind = request.request().resourceType();
    // What the home page asks for once it is up is never answered, which shows that it is usable without.
    if (!route && kind !== 'document' && kind !== 'font' && (await page.locator('.cabinet').count()) > 0) return;
    const response = await request.fetch();
    const size = gzipSync(await response.body()).length / 1000;
    total.all += size;
    if (kind === 'script') total.scripts += size;
    await request.fulfill({ response });
  });
  await page.goto(address + route, { waitUntil: 'commit' });
  await page
    .locator(route ? '.playfield canvas, #mounted canvas' : '.cabinet a')
    .first()
    .waitFor({ state: 'attached', timeout: 0 });
  if (route) {
    // The first press fetches the synthesiser.
    await Promise.all([page.waitForResponse(/zzfx/i, { timeout: 0 }), page.keyboard.press('Enter')]);
    await page.evaluate('harness.frames(10, 100)');
  }
  await page.evaluate('document.body.offsetWidth && document.fonts.ready.then(() => true)');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await context.close();
  return total;
}

/** Builds the starter as `oraksil new` writes it, or with another `main.ts`. It is linked to this package, not installed. */
async function buildStarter(folder: string, main?: string): Promise<string> {
  execFileSync(process.execPath, [join(ROOT, 'dist/cli/main.js'), 'new', folder]);
  if (main) writeFileSync(join(folder, 'src/main.ts'), main);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/oraksil'), 'junction');
  symlinkSync(join(ROOT, 'node_modules/vite'), join(folder, 'node_modules/vite'), 'junction');
  await build({ root: folder, logLevel: 'error' });
  return join(folder, 'dist');
}

export async function sizeFigures(browser: Browser): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'oraksil-starter-'));
  const site = await serveFolder(join(ROOT, 'dist/site'));
  const starter = await serveFolder(await buildStarter(join(folder, 'starter')));
  const mounted = await serveFolder(await buildStarter(join(folder, 'mounted'), MOUNTING));
  try {
    const figures = [atMost('home page usable, kB', (await fetched(browser, site.address)).all, 80)];
    for (const id of Object.keys(bots))
      figures.push(atMost(`${id} playing, kB`, (await fetched(browser, site.address, `#/play/${id}`)).all, 300));
    figures.push(...(await lessonSizeFigures(browser, site.address)));
    const { scripts } = await fetched(browser, starter.address, '#/play/persimmons');
    figures.push(atMost('the starter playing, scripts, kB', scripts, 180));
    figures.push(atMost('the same on mountGame', (await fetched(browser, mounted.address, '#')).scripts, 130));
    return figures;
  } finally {
    for (const server of [site, starter, mounted]) server.close();
    remove(folder);
  }
}
