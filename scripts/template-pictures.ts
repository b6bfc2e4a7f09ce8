// Takes the pictures of the page on templates.
import { renameSync } from 'node:fs';
import { resolve } from 'node:path';
import { saveMoments } from './capture/moments.ts';
import { launchChromium } from './chromium.ts';

/** The tick of the bot's run at which each template is drawn. */
const MOMENTS = { platformer: 60 };

const browser = await launchChromium();
try {
  for (const [name, tick] of Object.entries(MOMENTS)) {
    const prefix = `docs/pictures/template-${name}`;
    const [path = ''] = await saveMoments(browser, resolve(`templates/${name}/src/game/view.ts`), [
      { runOptions: {}, ticks: [tick], player: 'bot', portrait: false, ghost: false, language: 'en', prefix },
    ]);
    renameSync(path, `${prefix}.png`);
  }
} finally {
  await browser.close();
}
