import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SITE, useArcade } from '../support/arcade.ts';
import { useFolder } from '../support/command.ts';
import { botRun, uniqueName, useServers } from '../support/server.ts';

const { path: folder } = useFolder();
const arcade = useArcade();
const startOn = useServers();
const start = (options = {}) => startOn({ site: SITE, database: join(folder, uniqueName()), ...options });

/** Both players' courses. Doing nothing scores little on it, and keeping to the left edge scores more. */
const COURSE = '#/play/racer?mode=classic&seed=5';
const RECORDS = '#/game/racer?mode=classic';

async function playToResult(tab, key = undefined) {
  await tab.ready();
  await tab.page.keyboard.press('Enter');
  if (key) await tab.page.keyboard.down(key);
  await tab.toResult();
  if (key) await tab.page.keyboard.up(key);
  return Number((await tab.page.locator('.card .big').textContent()).replaceAll(',', ''));
}

async function agree(tab, name) {
  await tab.button('Join the shared board').click();
  await tab.page.getByLabel('Your name').fill(name);
  await tab.button('Agree and send').click();
}

const entries = (tab) => tab.page.locator('.panel', { hasText: 'Shared top scores' }).getByRole('listitem');
const writesIn = (server) => server.log.filter((line) => / (POST|DELETE) /.test(line));

test('one player posts a run, and another finds it, races it by its short link, and beats it', async () => {
  const server = await start();
  const first = await arcade.open(server.address + COURSE);
  const score = await playToResult(first);
  await first.button('Join the shared board').waitFor();
  expect(writesIn(server)).toEqual([]);
  await agree(first, '<i>가을</i>');
  await first.page.getByText('No. 1 on the shared board').waitFor();
  await first.button('Challenge a friend').click();
  const link = first.page.getByLabel('Link', { exact: true });
  await expect.poll(() => link.inputValue()).toMatch(/#\/s\/\w{10}$/);

  const second = await arcade.open(server.address + RECORDS);
  await entries(second).getByText('<i>가을</i>').click();
  expect(second.page.url()).toBe(await link.inputValue());
  await second.page.getByText('the score is true').waitFor();
  await second.page.getByRole('button', { name: /^Race/ }).click();
  const better = await playToResult(second, 'ArrowLeft');
  expect(better).toBeGreaterThan(score);
  await agree(second, 'Bo');
  await second.page.getByText('No. 1 on the shared board').waitFor();

  await first.page.goto(server.address + RECORDS);
  await entries(first).nth(1).getByText('You').waitFor();
  expect(await server.board()).toEqual([`Bo ${better}`, `<i>가을</i> ${score}`]);
  await first.button('Today’s course').click();
  await first.page.getByText('Nobody is here yet').waitFor();

  // The backup makes a third browser the same player, who can remove what the first one sent.
  await first.page.goto(`${server.address}#/settings`);
  const backup = await first.download(() => first.button('Export').click());
  const third = await arcade.open(`${server.address}#/settings`);
  await third.upload('Import', backup);
  await third.page.getByText('Imported, with 1 run').waitFor();
  await third.page.goto(server.address + RECORDS);
  await third.button('Remove mine…').click();
  await third.button('Remove this score').click();
  await entries(third).nth(1).waitFor({ state: 'detached' });
  expect(await server.board()).toEqual([`Bo ${better}`]);

  await second.page.goto(`${server.address}#/settings`);
  await second.button('Remove everything that I sent…').click();
  await second.button('Remove all my scores and short links').click();
  await second.page.getByText('Removed 1,').waitFor();
  expect(await server.board()).toEqual([]);
});

test('a run that is made while the server is down is sent later, once, also after a reload', async () => {
  const database = join(folder, uniqueName());
  const server = await start({ database });
  const context = await arcade.profile();
  const tab = await arcade.open(server.address + RECORDS, context);
  await agree(tab, 'Ann');
  await tab.page.goto(server.address + COURSE);
  await context.route('**/api/**', (route) => route.abort());
  const score = await playToResult(tab);
  await tab.page.getByText('when the server can be reached').waitFor();
  await tab.page.goto(server.address + RECORDS);
  await tab.page.reload();
  await tab.page.getByText('cannot be reached just now. A run of yours waits').waitFor();

  await context.unroute('**/api/**');
  await tab.page.evaluate(() => dispatchEvent(new Event('online')));
  await entries(tab).getByText('Ann').waitFor();
  await expect.poll(async () => (await tab.stored('runs')).some(({ unsent }) => unsent)).toBe(false);
  await tab.page.reload();
  await entries(tab).getByText('Ann').waitFor();
  expect([await server.board(), writesIn(server).length]).toEqual([[`Ann ${score}`], 1]);
  arcade.problems = arcade.problems.filter((problem) => !problem.includes('ERR_FAILED'));
});

test('a short link holds a run that is too long for a link, and asking for one enters no board', async () => {
  const server = await start();
  const { id } = await server.send('Bot', botRun({ game: 'jumper', mode: 'arcade', ticks: 9000 }), {}, '?board=no');
  const tab = await arcade.open(`${server.address}#/s/${id}.`);
  await tab.page.getByText('the score is true · 2:30').waitFor();

  await tab.page.goto(server.address + COURSE);
  await playToResult(tab);
  await tab.button('Challenge a friend').click();
  await tab.button('Make a short link').click();
  await expect.poll(() => tab.page.getByLabel('Link', { exact: true }).inputValue()).toContain('#/s/');
  expect(await server.board()).toEqual([]);
});

test('with no server, nothing is asked of one and nothing offers one', async () => {
  const tab = await arcade.open(COURSE);
  const asked = [];
  tab.page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  await playToResult(tab);
  const offers = () => tab.page.getByText(/shared|short link/i).count();
  const counts = [await offers()];
  await tab.button('Challenge a friend').click();
  counts.push(await offers());
  for (const [route, heading] of [
    [RECORDS, 'Play'],
    ['#/settings', 'Settings'],
  ]) {
    await tab.page.goto(arcade.address + route);
    await tab.heading(heading).waitFor();
    counts.push(await offers());
  }
  await tab.page.goto(`${arcade.address}#/s/abc`);
  expect([await tab.alert(), counts, asked]).toEqual([
    expect.stringContaining('this arcade has no server'),
    [0, 0, 0, 0],
    [],
  ]);
});
