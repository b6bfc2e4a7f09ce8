// Takes the pictures of the README, the pages on the workshop, dialogue and assets, and each game's page.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { remove } from '../src/cli/folders.ts';
import { installHarness } from './capture/harness.ts';
import { saveMoments } from './capture/moments.ts';
import { SAMPLE_FILES } from './capture/sample-files.ts';
import { launchChromium } from './chromium.ts';
import { serveFolder } from './serve.ts';

const FOLDER = 'docs/pictures';
/** Where a page's sample is written, so that it can be drawn. It must be inside the package to import it. */
const SAMPLE = 'dist/sample';
/** The tick of the bot's run on seed 1 at which each game is drawn. */
const MOMENTS = { racer: 11_250, jumper: 340, maze: 2540, runner: 1800, shooter: 28_000 };
/** Each page's route, what shows once it is ready, and the tenths of a second that it then plays for. */
const PAGES = {
  home: ['', 'li:last-child canvas[data-tick]', 260],
  workshop: ['workshop/jumper', '.playfield canvas', 56],
} as const;

const browser = await launchChromium();
const { address, close } = await serveFolder('dist/site');

async function saveMoment(
  viewPath: string,
  tick: number,
  player: string,
  name: string,
  runOptions = {},
): Promise<void> {
  const options = { runOptions, ticks: [tick], player, portrait: false, ghost: false, language: 'en' } as const;
  const [path = ''] = await saveMoments(browser, resolve(viewPath), [{ ...options, prefix: `${FOLDER}/${name}` }]);
  renameSync(path, `${FOLDER}/${name}.png`);
}

try {
  for (const [id, tick] of Object.entries(MOMENTS)) await saveMoment(`src/games/${id}/view.ts`, tick, 'bot', id);
  const versus = { mode: 'versus', seed: 6, options: { players: '4' } };
  await saveMoment('src/games/maze/view.ts', 1140, 'bot', 'maze-versus', versus);
  await saveMoment('src/games/shooter/view.ts', 9329, 'bot', 'shooter-duo', { mode: 'duo', seed: 1 });
  mkdirSync(SAMPLE, { recursive: true });
  for (const [name, content] of Object.entries(SAMPLE_FILES)) writeFileSync(`${SAMPLE}/${name}`, content);
  for (const part of ['dialogue', 'assets']) {
    const [, code = ''] = /```ts\n(.*?)```/s.exec(readFileSync(`docs/parts/${part}.md`, 'utf8')) ?? [];
    writeFileSync(`${SAMPLE}/view.ts`, code);
    await saveMoment(`${SAMPLE}/view.ts`, 60, 'idle', `part-${part}`);
  }
  const context = await browser.newContext({ viewport: { width: 1280, height: 740 }, serviceWorkers: 'block' });
  await installHarness(context);
  for (const [name, [route, selector, frames]] of Object.entries(PAGES)) {
    const page = await context.newPage();
    await page.goto(`${address}?lang=en#/${route}`);
    await page.locator(selector).waitFor({ state: 'attached' });
    await page.evaluate(`harness.frames(${frames}, 100)`);
    await page.screenshot({ path: `${FOLDER}/${name}.png`, animations: 'disabled' });
  }
} finally {
  remove(SAMPLE);
  close();
  await browser.close();
}
