import { Run, readReplay, writeReplay } from 'oraksil';
import { runner } from 'oraksil/games';
import { expect, test } from 'vitest';
import { linkTo } from '../../src/core/replay/link.ts';
import { useArcade } from '../support/arcade.ts';
import { botRace, finishRace, startRace, topTen } from '../support/racing.ts';
import { recorded } from '../support/runs.ts';

const arcade = useArcade();
const CALM = { reducedMotion: 'reduce' };
const { run, text } = botRace(1200);

test('a link made in one profile is verified and raced in another, and a name stays text', async () => {
  const sender = await startRace(arcade, await arcade.profile({ permissions: ['clipboard-read', 'clipboard-write'] }));
  await sender.page.keyboard.down('ArrowLeft');
  const score = await finishRace(sender);
  await sender.button('Challenge a friend').click();
  await sender.page.getByLabel('Your name').fill('<img src=x>호돌');
  await sender.button('Copy link').click();
  await sender.page.getByText('Copied').waitFor();
  expect(await sender.page.locator('.warning').textContent()).toMatch(/friends cannot open it/);
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());

  const friend = await arcade.open(link);
  await friend.page.getByText('the score is true').waitFor();
  expect(await friend.page.locator('.card .name, .card .big').allTextContents()).toEqual([
    '\u2068<img src=x>호돌\u2069 scored',
    score,
  ]);
  await friend.button('Race the ghost').click();
  await friend.ready();
  await friend.frames(30, 100);
  expect(await friend.page.locator('.ghost-gap').textContent()).toMatch(/^<img src=x>호돌 [▲▼] \d+$/);
  const gap = Number((await finishRace(friend)).replace(',', '')) - Number(score.replace(',', ''));
  expect(await friend.page.locator('.card').textContent()).toContain(
    gap === 0 ? 'Tied with' : `by ${Math.abs(gap).toLocaleString('en')}`,
  );
  expect([readReplay(await friend.savedReplay()).conditions, await friend.page.locator('img').count()]).toEqual([
    readReplay(link).conditions,
    0,
  ]);
});

test('with a public address set, links use it and carry no warning; your own best can be raced', async () => {
  const context = await arcade.profile();
  const settings = await arcade.open('#/settings', context);
  await settings.page.getByLabel('Public address').fill('example.org');
  await settings.page.getByText('starts with https://').waitFor();
  await settings.page.getByLabel('Public address').fill('https://example.org/arcade/');
  await settings.stored('settings');
  const tab = await startRace(arcade, context);
  await finishRace(tab);
  await tab.button('Challenge a friend').click();
  expect(await tab.page.getByLabel('Link', { exact: true }).inputValue()).toMatch(
    /^https:\/\/example\.org\/arcade\/#\/replay\/oraksil1-/,
  );
  expect(await tab.page.locator('.warning').count()).toBe(0);
  await tab.stored('runs');
  await topTen(tab);
  await tab.link('Race your best').click();
  await tab.ready();
  await finishRace(tab);
  expect(await tab.page.locator('.card').textContent()).toContain('Tied with the ghost');
});

test('the viewer plays, pauses, changes speed and scrubs to the same picture from either side', async () => {
  const tab = await arcade.open('', await arcade.profile(CALM));
  await tab.upload('Open a replay file', `\ufeff${text}\r\n`);
  await tab.button('Watch').click();
  await tab.ready();
  const timeline = tab.page.getByRole('slider');
  await tab.frames(2, 100);
  await tab.button('Speed ×1').click();
  await tab.frames(2, 100);
  await tab.button('Pause').click();
  await tab.frames(5, 100);
  expect(await timeline.inputValue()).toBe('36');
  const pictureAt = async (tick) => {
    await timeline.fill(String(tick));
    await tab.frames(1);
    return tab.page.locator('.playfield').screenshot();
  };
  const first = await pictureAt(400);
  expect([first.equals(await pictureAt(900)), first.equals(await pictureAt(400))]).toEqual([false, true]);
});

test('the box takes a link as a chat program left it', async () => {
  const tab = await arcade.open('', await arcade.profile(CALM));
  await tab.page
    .getByLabel('Paste a challenge link')
    .fill(`beat this! ${linkTo(readReplay(text), 'https://example.org/').url.replace(/.{60}/g, '$& ')}.`);
  await tab.page.keyboard.press('Enter');
  expect(await tab.page.locator('.card .big').textContent()).toBe(String(run.status.score));
});

test('a link too short for its run gives the course, with the score marked unverified', async () => {
  const { tape: _tape, checks: _checks, ...claim } = readReplay(text);
  const tab = await arcade.open(`#/replay/${writeReplay(claim)}`);
  expect(await tab.page.locator('.warning').textContent()).toMatch(/^Unverified/);
  await tab.button('Play this course').click();
  await tab.ready();
  expect(await tab.page.locator('.ghost-gap').textContent()).toBe(`Target ▼ ${run.status.score} (unchecked)`);
  const gap = run.status.score - Number(await finishRace(tab));
  expect(await tab.page.locator('.card').textContent()).toMatch(
    new RegExp(`The claimed score won by ${gap}.*claim of ${run.status.score} is unchecked`),
  );
  expect(readReplay(await tab.savedReplay()).conditions.seed).toBe(5);
});

test('the page of such a link takes the file that was sent with it', async () => {
  const { tape: _tape, checks: _checks, ...claim } = readReplay(text);
  const tab = await arcade.open(`#/replay/${writeReplay(claim)}`);
  await tab.upload('Open a replay file', 'hello');
  expect(await tab.alert()).toMatch(/not a replay/);
  await tab.upload('Open a replay file', text);
  await tab.button('Race the ghost').waitFor();
});

test.each([
  ['copies the older way', '', 'Copied'],
  ['selects the link', 'document.execCommand = () => false;', 'The text is selected'],
])('where the clipboard is forbidden, Copy %s', async (_, script, message) => {
  const forbid = `if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));`;
  const tab = await startRace(arcade, await arcade.profile({ permissions: ['clipboard-read'] }, forbid + script));
  await finishRace(tab);
  await tab.button('Challenge a friend').click();
  await tab.button('Copy link').click();
  await tab.page.getByText(message).waitFor();
  const offered = await tab.page.evaluate(
    (isCopied) => (isCopied ? navigator.clipboard.readText() : String(getSelection())),
    message === 'Copied',
  );
  expect(offered).toBe(await tab.page.getByLabel('Link', { exact: true }).inputValue());
});

test('an address that is made invalid leaves no part of itself saved, and says where links point', async () => {
  const tab = await arcade.open('#/settings');
  const field = tab.page.getByLabel('Public address');
  await field.pressSequentially('https://example.org/my arcade');
  await tab.page.getByText('not saved, and links point to this page').waitFor();
  expect([await field.inputValue(), await tab.stored('settings')]).toEqual(['https://example.org/my arcade', ['']]);
  await field.fill('https://example.org/');
  await field.blur();
  await field.focus();
  await tab.page.keyboard.press('End');
  for (let left = 14; left > 0; left--) await tab.page.keyboard.press('Backspace');
  await tab.page.getByText('links point to https://example.org/').waitFor();
  await field.fill('https://[bad');
  expect([await field.getAttribute('aria-invalid'), await tab.stored('settings')]).toEqual([
    'true',
    ['https://example.org/'],
  ]);
});

test('a name that is too long stays in its field, and the page says how much is saved', async () => {
  const tab = await arcade.open('#/settings');
  const name = `${'a'.repeat(23)}🐯 and more`;
  await tab.page.getByLabel('Your name').fill(name);
  await tab.page.getByText('That name is too long').waitFor();
  expect([await tab.page.getByLabel('Your name').inputValue(), await tab.stored('settings')]).toEqual([
    name,
    ['a'.repeat(23)],
  ]);
});

test('a run with changed tuning never enters the records', async () => {
  const tab = await arcade.open(`#/replay/${botRace(60, { tuning: { lives: 2 } }).text}`);
  await tab.button('Race the ghost').click();
  await tab.ready();
  const score = await finishRace(tab);
  expect(await tab.page.locator('.card').textContent()).toContain('Tuned: not ranked');
  await tab.stored('runs');
  expect([await topTen(tab), await topTen(tab, 'Recent runs')]).toEqual([[], [score]]);
});

test('a bad link or file gets a message that names the cause', async () => {
  const replay = readReplay(text);
  const tab = await arcade.open('', await arcade.profile(CALM));
  for (const [content, message] of [
    [text.slice(0, 100), /cut off/],
    [text.replace(/-(.{20})./, '-$1~'), /has been changed/],
    [
      writeReplay({ ...replay, result: { ...replay.result, score: 99999 } }),
      /does not play out as it claims.*second 20/,
    ],
    [writeReplay({ ...replay, conditions: { ...replay.conditions, revision: 99 } }), /other rules/],
    [writeReplay({ ...replay, game: 'pacman' }), /no game called "pacman"/],
    [text.replace('oraksil1', 'oraksil7'), /newer version/],
    ['x'.repeat(26 * 1024 * 1024), /too large/],
    ['%PDF-1.7', /not a replay/],
  ]) {
    await tab.upload('Open a replay file', content);
    await tab.page.getByRole('alert').filter({ hasText: message }).waitFor();
    if ((await tab.link('Home').count()) > 0) await tab.link('Home').click();
  }
});

test('verifying a long run leaves the page responsive', async () => {
  const endless = new Run(runner, { mode: 'classic' });
  while (!endless.over) endless.step();
  const tab = await arcade.open('#/settings', await arcade.profile());
  await tab.heading('Settings').waitFor();
  const shares = await tab.page.evaluate(
    (hash) => {
      const seen = new Set();
      location.hash = hash;
      // Only a page that is taking other tasks answers its own messages.
      return new Promise((resolve) => {
        window.onmessage = () => {
          seen.add(document.querySelector('progress')?.value ?? 0);
          return document.querySelector('.card') ? resolve(seen.size) : postMessage('');
        };
        postMessage('');
      });
    },
    `#/replay/${recorded(endless, { checks: [] })}`,
  );
  expect(await tab.page.locator('.good').textContent()).toContain('360:00');
  expect(shares).toBeGreaterThan(2);
});
