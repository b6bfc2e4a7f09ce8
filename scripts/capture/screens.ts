import type { Language } from 'oraksil/browser';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { WORDS } from '../../src/arcade/words/phrases.ts';
import { serveFolder } from '../serve.ts';
import { installHarness } from './harness.ts';

const DEVICES: Readonly<Record<string, BrowserContextOptions>> = {
  desktop: { viewport: { width: 1280, height: 720 } },
  small: { viewport: { width: 800, height: 450 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 667, height: 331 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};

/** Taps on a phone and clicks elsewhere, since the arcade shows the controls of whatever was last used. */
async function activate(control: Locator): Promise<void> {
  await ((await control.page().evaluate(() => navigator.maxTouchPoints)) > 0 ? control.tap() : control.click());
}

/** Walks through every screen of the arcade, and calls back on each. The page needs the harness. */
export async function tour(
  page: Page,
  address: string,
  language: Language,
  onScreen: (name: string) => Promise<unknown>,
): Promise<void> {
  const words = WORDS[language];
  const frames = (count: number): Promise<void> => page.evaluate(`harness.frames(${count}, 100)`);
  const press = (name: string): Promise<void> =>
    activate(page.getByRole('link', { name }).or(page.getByRole('button', { name })).first());
  const show = async (name: string, selector: string, count = 2): Promise<void> => {
    await page.locator(selector).first().waitFor({ state: 'attached' });
    await frames(count);
    await onScreen(name);
  };

  await page.goto(`${address}?lang=${language}#/play/racer?mode=classic&seed=1`);
  await show('ready', '.playfield canvas');
  await press(words.start);
  await show('first-run', '.first-run-hint', 8);
  await press(words.pause);
  await show('pause', '.card');
  await press(words.resume);
  await page.evaluate(`harness.until('.card .big')`);
  await show('result', '.card', 8);
  await press(words.challengeFriend);
  await page.getByLabel(words.yourName).fill('호돌');
  await show('share', '.card input');
  await page.goto(
    `${address}?lang=${language}${new URL(await page.getByLabel(words.link, { exact: true }).inputValue()).hash}`,
  );
  await show('challenge', '.card .big');
  await press(words.watch);
  await show('viewer', '.playfield canvas', 6);
  await press(words.back);
  await press(words.race);
  await show('race', '.playfield canvas', 6);

  const pages = {
    game: ['game/shooter', '.medal-table'],
    records: ['game/racer', '.runs'],
    together: ['together/maze?mode=versus', '.seats'],
    settings: ['settings', '.key-table'],
    workshop: ['workshop/jumper', '.playfield canvas'],
    terrain: ['workshop/runner?bench=terrain', '.land'],
    motion: ['workshop/shooter?bench=motion', '.path'],
    bullets: ['workshop/shooter?bench=bullets', '.playfield canvas'],
    balance: ['workshop/maze?mode=classic&bench=balance', '.medians li'],
    network: ['workshop/maze?mode=versus&bench=network', '.playfield canvas'],
    problem: ['nowhere', '.card'],
  };
  for (const [name, [route, selector = '']] of Object.entries(pages)) {
    await page.evaluate(`location.hash = '#/${route}'`);
    await show(name, selector, 25);
  }
  await press(words.home);
  await show('home', 'li:last-child canvas[data-tick]', 150);
}

/** Saves every screen of the arcade, and each game in its cabinet, on each device and in each language. */
export async function saveScreens(browser: Browser, site: string, games: readonly string[], only = /./): Promise<void> {
  const { address, close } = await serveFolder(site);
  const shotLists = Object.keys(DEVICES).flatMap((device) =>
    (['en', 'ko'] as const).map((language) => ({ device, language })),
  );
  try {
    for (const { device, language } of shotLists.filter((shotOptions) =>
      only.test(`${shotOptions.device}-${shotOptions.language}`),
    )) {
      const context = await browser.newContext({ ...DEVICES[device], serviceWorkers: 'block' });
      await installHarness(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => console.error(error));
      const save = (name: string): Promise<unknown> =>
        page.screenshot({ path: `screenshots/shell/${device}-${language}-${name}.png`, animations: 'disabled' });
      await tour(page, address, language, save);
      for (const game of games) {
        await page.evaluate(`location.hash = '#/play/${game}?seed=2'`);
        await page.locator('.playfield canvas').waitFor({ state: 'attached' });
        await activate(page.locator('.card .primary'));
        await page.evaluate('harness.frames(24, 100)');
        await save(`play-${game}`);
      }
      await context.close();
      console.log(`screenshots/shell/${device}-${language}-*.png`);
    }
  } finally {
    close();
  }
}
