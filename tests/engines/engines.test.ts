// The same replays, in V8, SpiderMonkey and JavaScriptCore. Node has them in tests/promises.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { readReplay, writeReplay } from 'oraksil';
import { build } from 'rolldown';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serveFolder } from '../../scripts/serve.ts';
import { SITE } from '../support/arcade.ts';
import { finished, ROOT, useFolder } from '../support/command.ts';
import { BROWSERS, installed } from '../support/engines.ts';
import { REPLAYS } from '../support/fixtures.ts';

const { path: folder, write } = useFolder();
const honest = readReplay(REPLAYS[0][1]);
/** Shows that each engine can also say no. */
const FORGED = writeReplay({ ...honest, checks: honest.checks.with(3, 0) });

test('every replay verifies in JavaScriptCore', async () => {
  const input = write(
    'verify.js',
    `import { readReplay, verifyReplay } from ${JSON.stringify(join(ROOT, 'dist/core/index.js'))};
     import { bots } from ${JSON.stringify(join(ROOT, 'dist/games/index.js'))};
     const replays = ${JSON.stringify([...REPLAYS.map(([, text]) => text), FORGED])}.map(readReplay);
     print(JSON.stringify(replays.map((replay) => verifyReplay(bots[replay.game].game, replay).verified)));`,
  );
  await build({ input, platform: 'browser', output: { file: join(folder, 'bundle.js'), format: 'iife' } });
  const { out, error } = await finished(
    spawn(installed(['jsc'], 'libjavascriptcoregtk-4.0-bin'), [join(folder, 'bundle.js')]),
  );
  expect(out + error).toBe(`${JSON.stringify([...REPLAYS.map(() => true), false])}\n`);
});

describe.each(Object.entries(BROWSERS))('the arcade in %s', (_, launch) => {
  let browser;
  let site;
  let page;
  const errors = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([launch(), serveFolder(SITE)]);
    page = await browser.newPage();
    page.setDefaultTimeout(0);
    page.on('pageerror', (error) => errors.push(String(error)));
    await page.goto(`${site.address}?lang=en#/settings`);
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });

  async function cardFor(text) {
    await page.evaluate(() => location.assign('#/settings'));
    await page.waitForSelector('.panel');
    await page.evaluate((hash) => location.assign(hash), `#/replay/${text}`);
    return (await page.waitForSelector('.card')).evaluate((card) => card.textContent);
  }

  test('refuses a forged replay', async () => {
    expect(await cardFor(FORGED)).toMatch(/goes wrong in second 4/);
  });

  test.each(REPLAYS)('verifies and draws %s', async (_name, text) => {
    expect(await cardFor(text)).toContain('the score is true');
    await page.evaluate(() =>
      [...document.querySelectorAll('button')].find((button) => button.textContent === 'Watch').click(),
    );
    // Polling begins once the arcade's own loop has, so it runs after each painting, while WebGL still holds the picture.
    await page.waitForSelector('.playfield canvas');
    // A blank picture packs to a few kilobytes.
    await page.waitForFunction(() => document.querySelector('.playfield canvas')?.toDataURL().length > 20_000, {
      polling: 'raf',
    });
    expect([errors, await page.$('.card')]).toEqual([[], null]);
  });
});
