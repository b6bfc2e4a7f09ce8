// Takes the pictures of the pages on templates and on saves.
import { renameSync } from 'node:fs';
import { resolve } from 'node:path';
import { saveMoments } from './capture/moments.ts';
import { launchChromium } from './chromium.ts';

/** Each picture's template, and the tick of the bot's run at which it is drawn. */
const MOMENTS = {
  'template-platformer': ['platformer', 60],
  'template-adventure': ['adventure', 1807],
  'part-saves': ['adventure', 412],
} as const;

const browser = await launchChromium();
try {
  for (const [picture, [name, tick]] of Object.entries(MOMENTS)) {
    const prefix = `docs/pictures/${picture}`;
    const [path = ''] = await saveMoments(browser, resolve(`templates/${name}/src/game/view.ts`), [
      { runOptions: {}, ticks: [tick], player: 'bot', portrait: false, ghost: false, language: 'en', prefix },
    ]);
    renameSync(path, `${prefix}.png`);
  }
} finally {
  await browser.close();
}
