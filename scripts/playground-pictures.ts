// Takes the gallery's pictures, and those of a lesson and of the playground for the docs.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { remove } from '../src/cli/folders.ts';
import { installHarness } from './capture/harness.ts';
import { saveMoments } from './capture/moments.ts';
import { launchChromium } from './chromium.ts';
import { ROOT } from './playground/read-lesson.ts';
import { readGallery } from './playground/sources.ts';
import { serveFolder } from './serve.ts';

/** The tick at which an example is drawn, where 150 is not a good one. */
const TICKS: Readonly<Record<string, number>> = {
  starter: 420,
  racer: 700,
  jumper: 300,
  maze: 600,
  runner: 900,
  shooter: 900,
  labyrinth: 390,
  tweens: 45,
  sound: 104,
  formation: 240,
  bullets: 110,
};
/** Each page's route, and the tenths of a second that its game plays for. */
const PAGES = { lesson: ['learn/racer/overlap', 22], playground: ['code?from=bullets', 18] } as const;

/** Keeps one pixel in so many, so that the shorter side is under 400. */
function thumbnailOf(file: Buffer): Buffer {
  const whole = PNG.sync.read(file);
  const stride = Math.ceil(Math.min(whole.width, whole.height) / 400);
  const small = new PNG({ width: Math.floor(whole.width / stride), height: Math.floor(whole.height / stride) });
  for (let y = 0; y < small.height; y++)
    for (let x = 0; x < small.width; x++) PNG.bitblt(whole, small, x * stride, y * stride, 1, 1, x, y);
  return PNG.sync.write(small, { filterType: 0, deflateStrategy: 0 });
}

const browser = await launchChromium();
const { address, close } = await serveFolder('dist/site');
try {
  for (const { id, folder, sources } of readGallery()) {
    const code = sources.base
      ? join(ROOT, 'src/games', id)
      : id === 'starter'
        ? join(ROOT, 'templates/starter')
        : folder;
    const options = {
      runOptions: {},
      ticks: [TICKS[id] ?? 150],
      portrait: false,
      ghost: false,
      language: 'en',
    } as const;
    const [path = ''] = await saveMoments(browser, join(code, sources.entry), [
      { ...options, player: 'bot', prefix: join(folder, 'picture') },
    ]);
    writeFileSync(join(folder, 'picture.png'), thumbnailOf(readFileSync(path)));
    remove(path);
  }
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  await installHarness(context);
  for (const [name, [route, frames]] of Object.entries(PAGES)) {
    const page = await context.newPage();
    await page.goto(`${address}?lang=en#/${route}`);
    await page.locator('.cm-content').waitFor();
    await page.evaluate('harness.frames(2, 16)');
    await page.frames()[1]?.evaluate(`harness.frames(${frames}, 100)`);
    await page.screenshot({ path: `docs/pictures/${name}.png` });
  }
} finally {
  close();
  await browser.close();
}
