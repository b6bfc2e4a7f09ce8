// Saves each game at several moments, each sprite sheet, and each screen of the arcade into screenshots/.
// With an argument such as `phone-ko`, it saves only the screens whose device and language match.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { View } from 'oraksil/browser';
import { bots } from 'oraksil/games';
import { saveMoments } from './capture/moments.ts';
import { saveScreens } from './capture/screens.ts';
import { saveSheets } from './capture/sheets.ts';
import { launchChromium } from './chromium.ts';

const MOMENTS = 8;
const only = process.argv[2];
const browser = await launchChromium();
try {
  for (const [id, { goals }] of only ? [] : Object.entries(bots)) {
    const viewPath = resolve(`src/games/${id}/view.ts`);
    const { art } = ((await import(pathToFileURL(viewPath).href)) as { view: View }).view;
    saveSheets(art, Object.keys(art), `screenshots/${id}/art`);
    const shotLists = Object.entries(goals).map(([mode, { within }]) => ({
      prefix: `screenshots/${id}/${mode}`,
      runOptions: { mode },
      // Closer together at the start, which is the part that every player sees.
      ticks: Array.from({ length: MOMENTS }, (_, index) => Math.round(within * ((index + 1) / MOMENTS) ** 2)),
      player: 'bot',
      portrait: false,
      ghost: false,
      language: 'en' as const,
    }));
    await saveMoments(browser, viewPath, shotLists);
  }
  await saveScreens(browser, 'dist/site', Object.keys(bots), new RegExp(only ?? '.'));
} finally {
  await browser.close();
}
