import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplay, writeReplay } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { useArcade } from '../support/arcade.ts';
import { botRace, finishRace, RACE, startRace, topTen } from '../support/racing.ts';
import { FIXTURES } from '../support/released.ts';
import { backupOf, entry, importBackup, scoreOf, tamper } from '../support/stored.ts';

const arcade = useArcade();
const input = (name) => readFileSync(join(FIXTURES, 'inputs', name), 'utf8');
const scoresIn = (tab, panel) =>
  tab.page
    .locator('.panel', { has: tab.heading(panel) })
    .locator('b')
    .allTextContents();

function forged(id, score, more = {}) {
  const replay = readReplay(botRace(300).text);
  return {
    id,
    at: Date.now(),
    open: false,
    replay: writeReplay({ ...replay, result: { ...replay.result, score } }),
    ...more,
  };
}

describe('a run that does not verify', () => {
  test('is counted by the import, kept apart from every board, and deleted only on request', async () => {
    const { tab, message } = await importBackup(arcade, input('forged.json'));
    expect(message).toMatch(/1 run does not verify/);
    await tab.link('← Home').click();
    await tab.page.locator('.cabinet').first().getByText('No record yet').waitFor();
    await tab.link('More: modes and records of Bullet Taxi').click();
    await tab.page.getByText('1 run does not verify').click();
    expect(await Promise.all(['Top ten', 'Recent runs', 'Not ranked'].map((name) => scoresIn(tab, name)))).toEqual([
      [],
      [],
      ['99,999,999'],
    ]);
    await tab.button('Delete this run permanently').click();
    expect(await tab.stored('runs')).toEqual([]);
  });

  test('never replaces a real run, even under its id', async () => {
    const context = await arcade.profile();
    const real = Array.from({ length: 12 }, (_, n) => entry(`real-${n}`, 300 + 100 * n, n));
    await importBackup(arcade, backupOf(real), context);
    const { message } = await importBackup(arcade, backupOf(real.map(({ id }, n) => forged(id, 9000 + n))), context);
    expect(message).toMatch(/12 runs do not verify/);
    const tab = await startRace(arcade, context, RACE.replace('seed=1', 'seed=2'));
    const score = await finishRace(tab);
    await tab.stored('runs');
    const best = [...real.map(scoreOf), score].sort((a, b) => b - a).slice(0, 10);
    expect(await topTen(tab)).toEqual(best);
  });

  test('is found out when the release had already imported it', async () => {
    const tab = await arcade.open('#/settings');
    await tab.heading('Settings').waitFor();
    const real = entry('real', 600);
    await tamper(
      tab,
      [forged('fake', 9000), real, { ...real, id: 'again' }].map((run) => ['runs', run.id, run]),
    );
    expect(await topTen(tab)).toEqual([scoreOf(real)]);
  });

  test('is kept unranked if its game or its rules are not here', async () => {
    const replay = readReplay(botRace(300).text);
    const others = [{ game: 'pinball' }, { conditions: { ...replay.conditions, revision: 99 } }];
    const runs = others.map((other, n) => ({ ...entry(`n${n}`, 0), replay: writeReplay({ ...replay, ...other }) }));
    const { tab, message } = await importBackup(arcade, backupOf(runs));
    expect([message, await topTen(tab), (await tab.stored('runs')).length]).toEqual([
      expect.stringMatching(/2 cannot be checked/),
      [],
      2,
    ]);
  });

  test('says so when it is unfinished and opened by its address, and stays when a new one is started', async () => {
    const { tab } = await importBackup(arcade, backupOf([forged('paused', 9000, { open: true })]));
    await tab.page.goto(`${arcade.address}#/play/racer?mode=classic`);
    await tab.heading('Your unfinished run cannot be resumed').waitFor();
    expect(await tab.alert()).toMatch(/second 5/);
    await tab.button('Start a new run').click();
    await tab.ready();
    await finishRace(tab);
    expect((await tab.stored('runs')).map(({ id }) => id)).toContain('paused');
  });
});

test('one run that is imported under two ids and two names is listed once', async () => {
  const runs = [
    entry('a', 600),
    entry('b', 600),
    { ...entry('c', 600), replay: botRace(600, {}, { by: '호돌' }).text },
  ];
  const { tab } = await importBackup(arcade, backupOf(runs));
  expect([await topTen(tab), await topTen(tab, 'Recent runs')]).toEqual([[scoreOf(runs[0])], [scoreOf(runs[0])]]);
});

describe('a new run is the most recent, and can be resumed', () => {
  const expectResumable = async (context) => {
    const tab = await arcade.open('#/play/racer', context);
    await tab.ready();
    await tab.button('Start').click();
    await tab.frames(10, 100);
    await tab.page.keyboard.press('Escape');
    await tab.button('Restart').click();
    await tab.frames(20, 100);
    await tab.page.keyboard.press('Escape');
    await tab.link('Quit').click();
    await tab.link('Resume: Bullet Taxi').waitFor();
    await tab.link('More: modes and records of Bullet Taxi').click();
    const recent = tab.page.locator('.panel', { has: tab.heading('Recent runs') }).locator('li .note');
    await recent.first().waitFor();
    expect((await recent.allTextContents()).slice(0, 2)).toEqual([
      expect.stringMatching(/^Unfinished · 0:01/),
      expect.stringMatching(/^0:00/),
    ]);
  };

  test('after importing runs that are dated 2096', async () => {
    const context = await arcade.profile({ reducedMotion: 'reduce' });
    await importBackup(arcade, input('future.json'), context);
    await expectResumable(context);
  });

  test('when the clock has gone back to 2001', async () => {
    const context = await arcade.profile({ reducedMotion: 'reduce' }, 'Date.now = () => 1e12');
    const tab = await arcade.open('#/settings', context);
    await tab.heading('Settings').waitFor();
    const runs = JSON.parse(input('future.json')).runs.map((run) => ['runs', run.id, { ...run, at: 1.8e12 }]);
    await tamper(tab, runs);
    await expectResumable(context);
  });
});

describe('storage', () => {
  const watchConnections = () => {
    const real = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
      if (window.isBroken) throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      if (given[1] === 'readwrite') window.connection = this;
      return real.apply(this, given);
    };
  };

  test('is opened again after the browser has closed it', async () => {
    const tab = await startRace(arcade, await arcade.profile({}, watchConnections));
    await tab.page.evaluate(() => connection.close());
    const score = await finishRace(tab);
    await expect.poll(async () => (await tab.stored('runs')).map(({ open }) => open)).toEqual([false]);
    expect([await tab.page.locator('.banner').count(), await topTen(tab)]).toEqual([0, [score]]);
  });

  test('takes what it missed once it works again, and the warning goes', async () => {
    const tab = await startRace(arcade, await arcade.profile({}, watchConnections));
    await tab.page.evaluate(() => Object.assign(window, { isBroken: true }).isBroken);
    const score = await finishRace(tab);
    await tab.page.locator('.banner').waitFor();
    await tab.page.evaluate(() => Object.assign(window, { isBroken: false }).dispatchEvent(new Event('focus')));
    await tab.page.locator('.banner').waitFor({ state: 'detached' });
    expect(await topTen(tab)).toEqual([score]);
  });

  test.each([
    ['Apple Computer, Inc.', 1],
    ['Google Inc.', 0],
  ])("in a browser by %s, a record brings %i warning of Safari's seven days", async (vendor, warnings) => {
    const script = `Object.defineProperty(navigator, 'vendor', { value: '${vendor}' }); if (navigator.storage) navigator.storage.persist = async () => false;`;
    const tab = await startRace(arcade, await arcade.profile({}, script));
    await finishRace(tab);
    expect(await tab.page.getByText(/seven days.*backup.*Home Screen/).count()).toBe(warnings);
  });
});
