// Takes the gallery's pictures, and those of a lesson and of the playground for the docs.
import { renameSync } from 'node:fs';
import { join } from 'node:path';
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
    renameSync(path, join(folder, 'picture.png'));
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
