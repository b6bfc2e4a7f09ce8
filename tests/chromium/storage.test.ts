import { attemptGoal, readReplay, replayOf, verifyReplay, writeReplay } from 'oraksil';
import { bots } from 'oraksil/games';
import { describe, expect, test } from 'vitest';
import { useArcade } from '../support/arcade.ts';
import { finishRace, RACE, racer, startRace, topTen } from '../support/racing.ts';
import { backupOf, entry, scoreOf, tamper } from '../support/stored.ts';

const arcade = useArcade();
const bannerText = (tab) => tab.page.locator('.banner').textContent();

describe('the record is there after a reload', () => {
  test('when the run was lost', async () => {
    const tab = await startRace(arcade);
    const score = await finishRace(tab);
    await tab.page.getByText('New record!').waitFor();
    expect(await topTen(tab)).toEqual([score]);
  });

  test('when it was won', async () => {
    const { run } = attemptGoal(bots.runner, { mode: 'classic' });
    run.seek(run.now - 5);
    const tab = await arcade.open('#/settings');
    await tab.upload('Import', backupOf([{ id: 'nearly', at: 1, open: true, replay: writeReplay(replayOf(run)) }]));
    await tab.page.getByText('Imported').waitFor();
    await tab.page.goto(`${arcade.address}#/play/runner?mode=classic`);
    await tab.ready();
    await tab.button('Resume').click();
    await tab.page.keyboard.down('ArrowRight');
    await tab.toResult();
    await tab.heading('You win!').waitFor();
    await tab.page.reload();
    expect((await tab.stored('runs')).map(({ replay }) => readReplay(replay).result.outcome)).toEqual(['won']);
  });

  test('when it was quit', async () => {
    const tab = await startRace(arcade);
    await tab.frames(50, 100);
    await tab.page.keyboard.press('Escape');
    const score = await tab.page.locator('.card b').textContent();
    await tab.link('Quit').click();
    expect([Number(score) > 0, await topTen(tab)]).toEqual([true, [score]]);
  });
});

describe('a run is resumed', () => {
  const crash = async (tab) => {
    await tab.stored('runs');
    const crashed = tab.page.waitForEvent('crash');
    (await tab.page.context().newCDPSession(tab.page)).send('Page.crash').catch(() => undefined);
    await crashed;
  };
  const close = async ({ page }) => Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);

  test.each([
    ['a reload', 300, (tab) => tab.page.reload()],
    ['its tab is closed', 300, close],
    ['a crash, from its last save', 180, crash],
  ])('after %s, and ends as one whole replay', async (_, ticks, interrupt) => {
    const context = await arcade.profile();
    const first = await startRace(arcade, context);
    await first.page.keyboard.press('ArrowLeft');
    await first.frames(50, 100);
    await interrupt(first);

    const tab = await arcade.open('#/game/racer', context);
    await tab.heading('Recent runs').waitFor();
    const savedTicks = async () => (await tab.stored('runs')).map(({ replay }) => readReplay(replay).result.ticks);
    await expect.poll(savedTicks).toEqual([ticks]);
    await tab.page.goto(arcade.address + RACE);
    await tab.page.reload();
    await tab.ready();
    await tab.button('Resume').click();
    await tab.toResult();
    const replay = readReplay(await tab.savedReplay());
    expect([replay.tape.starts, verifyReplay(racer, replay).verified, await savedTicks()]).toEqual([
      [0, 1],
      true,
      [replay.result.ticks],
    ]);
  });
});

test('two tabs that finish at once both keep their records', async () => {
  const context = await arcade.profile();
  const tabs = [await startRace(arcade, context), await startRace(arcade, context, RACE.replace('seed=1', 'seed=2'))];
  const scores = await Promise.all(tabs.map(finishRace));
  await Promise.all(tabs.map((tab) => tab.stored('runs')));
  expect((await topTen(tabs[0])).sort()).toEqual(scores.sort());
});

test('the top ten and the ten most recent are kept, and the rest are deleted', async () => {
  const context = await arcade.profile();
  const settings = await arcade.open('#/settings', context);
  const runs = Array.from({ length: 25 }, (_, n) => entry(`run-${n}`, 4000 - 150 * n, n));
  await settings.upload('Import', backupOf(runs));
  await settings.page.getByText('Imported').waitFor();
  const tab = await startRace(arcade, context);
  await finishRace(tab);
  const kept = (await tab.stored('runs')).map(({ id }) => id);
  expect([kept.length, runs.filter(({ id }) => !kept.includes(id))]).toEqual([20, runs.slice(10, 16)]);
  expect(await topTen(tab)).toEqual(runs.slice(0, 10).map(scoreOf));
});

test('a backup carries everything to another profile and merges; a bad one changes nothing', async () => {
  const [mine, theirs] = [entry('mine', 600), entry('theirs', 900)];
  const old = await arcade.open('#/settings');
  await old.upload('Import', backupOf([theirs], { progress: { 'shooter/reached': 2 } }));
  await old.page.getByText('Imported').waitFor();
  await old.page.getByLabel('Your name').fill('호돌');
  await old.page.getByRole('slider', { name: 'Music' }).fill('20');
  const backup = await old.download(() => old.button('Export').click());

  const tab = await arcade.open('#/settings');
  await tab.page.getByRole('slider', { name: 'Music' }).fill('90');
  await tab.upload(
    'Import',
    backupOf([mine, { ...theirs, replay: theirs.replay.slice(0, -1) }], { settings: { name: 'x' } }),
  );
  await tab.page.getByText('This is damaged').waitFor();
  expect([await tab.stored('runs'), await tab.stored('settings')]).toEqual([[], [90]]);
  for (const [content, runs] of [
    [backupOf([mine, entry('spare', 0)]), '2 runs'],
    [`\ufeff${backup.replaceAll('\n', '\r\n')}`, '1 run.'],
  ]) {
    await tab.upload('Import', content);
    await tab.page.getByText(`Imported, with ${runs}`).waitFor();
  }
  expect([await tab.stored('settings'), await tab.stored('progress')]).toEqual([[{}, 90, '호돌'], [2]]);
  expect(await topTen(tab)).toEqual([scoreOf(theirs), scoreOf(mine), '0']);
});

test.each([
  [true, /promised to keep/],
  [false, /may clear your records/],
])(
  'persistence is asked for after the first record, and the answer %s shows beside the backup',
  async (answer, message) => {
    const context = await arcade.profile(
      {},
      `window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => ++asked && ${answer};`,
    );
    const tab = await startRace(arcade, context);
    expect(await tab.page.evaluate(() => asked)).toBe(0);
    await finishRace(tab);
    await tab.page.goto(`${arcade.address}#/settings`);
    expect([
      await tab.page.locator('.panel', { has: tab.button('Export') }).textContent(),
      await tab.page.evaluate(() => asked),
    ]).toEqual([expect.stringMatching(message), 1]);
  },
);

test('a damaged entry is set aside, a newer one is left, and the rest still opens', async () => {
  const tab = await arcade.open('#/settings');
  await tab.heading('Settings').waitFor();
  const good = entry('good', 600);
  const newer = { ...good, id: 'newer', replay: good.replay.replace('oraksil1', 'oraksil3') };
  const damaged = [
    ['runs', 'cut', { ...good, id: 'cut', replay: 'oraksil1-9-' }],
    ['runs', 'junk', 42],
    ['settings', 'music', 'loud'],
  ];
  await tamper(tab, [['runs', 'good', good], ['runs', 'newer', newer], ['settings', 'future', 7], ...damaged]);
  expect(await topTen(tab)).toEqual([scoreOf(good)]);
  expect(await bannerText(tab)).toMatch(/set aside/);
  await tab.button('Dismiss').click();
  expect(await bannerText(tab)).toMatch(/newer version/);
  expect([await tab.stored('runs'), await tab.stored('settings')]).toEqual([[{ ...good, verified: true }, newer], [7]]);
  expect(await tab.stored('damaged')).toEqual(
    expect.arrayContaining(damaged.map(([store, key, value]) => ({ store, key, value }))),
  );
});

test("a newer version's database is left untouched, with a message", async () => {
  const context = await arcade.profile();
  const first = await arcade.open('#/settings', context);
  await first.heading('Settings').waitFor();
  await tamper(first, [['runs', 'x', 'from the future']], 3);
  const tab = await startRace(arcade, context);
  await finishRace(tab);
  expect([await bannerText(tab), await tab.stored('runs')]).toEqual([
    expect.stringMatching(/newer version.*untouched/),
    ['from the future'],
  ]);
});

test.each([
  [
    'throws',
    `Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } })`,
    /does not let the arcade save/,
  ],
  [
    'is full',
    `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }`,
    /Storage is full/,
  ],
])('with storage that %s it plays, says that it cannot save, and can still export', async (_, script, message) => {
  const tab = await startRace(arcade, await arcade.profile({}, script));
  const score = await finishRace(tab);
  expect(await bannerText(tab)).toMatch(message);
  await tab.page.goto(`${arcade.address}#/settings`);
  expect(JSON.parse(await tab.download(() => tab.button('Export').click())).runs.map(scoreOf)).toEqual([score]);
});
