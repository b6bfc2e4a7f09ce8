// If one of these fails, a change has broken what a player stored, or a maker built, with the release.
import { join } from 'node:path';
import { readReplay } from 'oraksil';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { SITE, useArcade } from '../support/arcade.ts';
import { useFolder } from '../support/command.ts';
import { REPLAYS } from '../support/fixtures.ts';
import { topTen } from '../support/racing.ts';
import { installReleasedProject, readReleased } from '../support/released.ts';
import { tamper } from '../support/stored.ts';

const { path: project } = useFolder();
const arcade = useArcade(
  async () => {
    await installReleasedProject(project);
    await build({ root: project, base: './', configFile: false, logLevel: 'error', build: { assetsInlineLimit: 0 } });
    return { '/arcade/': SITE, '/lanterns/': join(project, 'dist') };
  },
  { pages: { '/blank': { body: '' } } },
);
const DATABASE = JSON.parse(readReleased('database.json'));
const { runs, settings, progress, damaged } = DATABASE.stores;

/** Opens a route in a browser whose database is just as the release left it. */
async function openWithReleasedDatabase(route, context = undefined) {
  const tab = await arcade.open(`${arcade.server.origin}/blank`, context);
  await tab.page.evaluate(
    ({ name, version, stores }) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name, version);
        request.onupgradeneeded = () => {
          for (const [storeName, entries] of Object.entries(stores)) {
            const store = request.result.createObjectStore(storeName);
            for (const [key, value] of Object.entries(entries)) store.put(value, key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    DATABASE,
  );
  if (route !== undefined) await tab.page.goto(arcade.address + route);
  return tab;
}

test('the released database opens whole, with no warning', async () => {
  const tab = await openWithReleasedDatabase('#/settings');
  expect(await tab.page.getByLabel('Your name').inputValue()).toBe('호돌');
  const backup = JSON.parse(await tab.download(() => tab.button('Export').click()));
  const byId = Object.fromEntries(backup.runs.map((run) => [run.id, run]));
  expect({ ...backup, runs: byId }).toMatchObject({ settings, progress, runs });
  expect([await tab.stored('damaged'), await tab.page.locator('.banner').count()]).toEqual([Object.values(damaged), 0]);
});

test('an older tab that holds the database hangs no new one, and nothing is lost when it lets go', async () => {
  // The second new tab hears nothing from the browser, and looks for itself after a delay.
  const context = await arcade.profile({}, '{ const real = setTimeout; window.setTimeout = (act) => real(act); }');
  const older = await openWithReleasedDatabase(undefined, context);
  await older.page.evaluate(
    (name) =>
      new Promise((resolve) =>
        Object.assign(indexedDB.open(name, 1), {
          onsuccess: ({ target }) => resolve(Object.assign(window, { held: target.result }) && 0),
        }),
      ),
    DATABASE.name,
  );
  const tabs = [await arcade.open('#/settings', context), await arcade.open('#/settings', context)];
  for (const { page } of tabs) await page.getByText('open in another tab').waitFor();
  await tabs[0].page.getByRole('slider', { name: 'Effects' }).fill('10');
  await older.page.close();
  for (const { page } of tabs) {
    await expect.poll(() => page.getByLabel('Your name').inputValue()).toBe('호돌');
    expect(await page.locator('.banner').count()).toBe(0);
  }
  await expect.poll(() => tabs[0].stored('settings')).toContain(10);
  expect([(await tabs[1].stored('runs')).length, await tabs[1].stored('saves')]).toEqual([
    Object.keys(runs).length,
    [],
  ]);
});

test('its records and medals are shown', async () => {
  const tab = await openWithReleasedDatabase('#/settings');
  const revision1 = (board) => topTen(tab, `${board}, on earlier rules (revision 1)`);
  await expect.poll(() => revision1('Top ten')).toEqual(['250']);
  await expect.poll(() => revision1('Top ten at slower speeds')).toEqual(['310']);
  // The database has no medal in Bullet Taxi, and the released replay has.
  const [, replay] = REPLAYS.find(([name]) => name === 'racer-classic-1.oraksil');
  await tamper(tab, [['runs', 'bronze', { id: 'bronze', at: 1, open: false, replay }]]);
  await expect.poll(() => revision1('Top ten')).toEqual(['1,120', '250']);
  expect(await tab.page.locator('[data-earned]').allTextContents()).toEqual(['★ Bronze500']);
  await tab.page.goto(`${arcade.address}#/game/shooter`);
  await tab.button('Classic').click();
  await tab.page.getByText('★ Silver').waitFor();
  expect(await tab.page.locator('[data-earned]').count()).toBe(2);
});

test('its unfinished run is resumed where it stopped', async () => {
  const tab = await openWithReleasedDatabase('');
  await tab.link('Resume: Iron Turtle').click();
  await tab.ready();
  expect(await tab.page.locator('.card b').textContent()).toBe('750');
});

test.each(REPLAYS.filter(([name]) => name.endsWith('-classic-1.oraksil')))('a link to %s opens', async (_, text) => {
  const tab = await arcade.open(`#/replay/${text}`);
  await tab.page.getByText('the score is true').waitFor();
  expect(await tab.page.locator('.card .big').textContent()).toBe(readReplay(text).result.score.toLocaleString('en'));
});

test("the released maker's project builds, plays, takes an edit and closes", async () => {
  const tab = await arcade.open(`${arcade.server.origin}/lanterns/#/play/lanterns?mode=quiet&seed=4`);
  await tab.ready();
  await tab.button('Start').click();
  await tab.frames(5, 100);
  await tab.page.evaluate(() => dispatchEvent(new Event('edited')));
  await tab.toResult();
  expect(readReplay(await tab.savedReplay())).toMatchObject({
    game: 'lanterns',
    result: { ticks: 451, outcome: 'lost' },
  });
  await tab.page.goto(`${arcade.server.origin}/lanterns/#/workshop/lanterns?tune.speed=5`);
  expect(await tab.page.getByRole('slider', { name: 'speed' }).inputValue()).toBe('5');
  await tab.page.evaluate(() => dispatchEvent(new Event('closed')));
  expect(await tab.page.locator('main').count()).toBe(0);
});
