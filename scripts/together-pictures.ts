// Takes the pictures of the pages on playing together, missions and balance.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from 'oraksil/server';
import type { Page } from 'playwright-core';
import { writeBackup } from '../src/arcade/storage/backup.ts';
import { remove } from '../src/cli/folders.ts';
import { missions } from '../src/games/maze/arcade/missions.ts';
import { installHarness } from './capture/harness.ts';
import { launchChromium } from './chromium.ts';

const folder = mkdtempSync(join(tmpdir(), 'oraksil-pictures-'));
const browser = await launchChromium();
const server = await startServer({ site: 'dist/site', database: join(folder, 'scores.sqlite') });

async function open(route: string): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 740 }, serviceWorkers: 'block' });
  context.setDefaultTimeout(0);
  await installHarness(context);
  const page = await context.newPage();
  await page.goto(`${server.address}?lang=en${route}`);
  return page;
}

async function save(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: `docs/pictures/${name}.png`, animations: 'disabled', caret: 'hide' });
  await page.context().close();
}

async function saveRace(): Promise<void> {
  const page = await open('#/together/racer');
  await page.locator('.key-set').first().waitFor();
  for (const key of ['KeyA', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.locator('.playfield canvas').nth(1).waitFor({ state: 'attached' });
  await page.keyboard.down('KeyW');
  await page.evaluate('harness.frames(75, 100)');
  await save(page, 'race');
}

async function saveRoom(): Promise<void> {
  const host = await open('#/room?new.game=maze&mode=versus');
  await host.getByLabel('Your name').fill('Tabby');
  const guest = await open(new URL(await host.getByLabel('Link', { exact: true }).inputValue()).hash);
  await guest.getByLabel('Your name').fill('나비');
  await guest.getByRole('button', { name: 'I’m ready' }).click();
  await host.getByRole('button', { name: 'Add a bot' }).click();
  for (const text of ['나비', 'Bot 3', /\d ms/]) await host.getByText(text).first().waitFor();
  await save(host, 'room');
}

async function saveMissions(): Promise<void> {
  const page = await open('#/settings');
  const done = missions.slice(0, 5).map(({ id, times = 1 }) => [`maze/mission/${id}`, times]);
  const backup = writeBackup({ settings: {}, progress: Object.fromEntries(done), runs: [] });
  await page.locator('[type=file]').setInputFiles({ name: 'backup.json', mimeType: '', buffer: Buffer.from(backup) });
  await page.getByText('Imported').waitFor();
  await page.evaluate(`location.hash = '#/game/maze'`);
  await page.locator('.looks button').nth(1).click();
  await page.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded();
  await save(page, 'missions');
}

async function saveBalance(): Promise<void> {
  const page = await open('#/workshop/racer?bench=balance');
  await page.getByText('10 of 10 seeds', { exact: true }).waitFor({ timeout: 150_000 });
  await save(page, 'balance');
}

try {
  for (const take of [saveRace, saveRoom, saveMissions, saveBalance]) await take();
} finally {
  await browser.close();
  await server.close();
  remove(folder);
}
