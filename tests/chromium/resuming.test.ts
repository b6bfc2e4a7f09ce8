import { readReplay, writeReplay } from 'oraksil';
import { shooter } from 'oraksil/games';
import { describe, expect, test } from 'vitest';
import { dailySeed } from '../../src/arcade/storage/daily.ts';
import { useArcade } from '../support/arcade.ts';
import { botRace, finishRace, RACE, startRace } from '../support/racing.ts';
import { randomRun, recorded } from '../support/runs.ts';
import { backupOf, entry, importBackup, scoreOf } from '../support/stored.ts';

const arcade = useArcade();
const CALM = { reducedMotion: 'reduce' };
const panel = (tab, name) => tab.page.locator('.panel', { has: tab.heading(name) });

async function quitAfter(tab, frames) {
  await tab.frames(frames, 100);
  await tab.page.keyboard.press('Escape');
  const score = await tab.page.locator('.card b').textContent();
  await tab.link('Quit').click();
  return score;
}

async function resumeFromHome(tab) {
  await tab.stored('runs');
  await tab.page.reload();
  await tab.link('Resume: Bullet Taxi').click();
  await tab.ready();
  await tab.button('Resume').click();
  await tab.frames(1);
}

async function seedOfRetry(tab) {
  await tab.button('Retry').click();
  await finishRace(tab);
  return readReplay(await tab.savedReplay()).conditions.seed;
}

describe('a resumed run is what it was', () => {
  const { tape: _tape, checks: _checks, ...claim } = readReplay(botRace(1200).text);

  test.each([
    ['a race', botRace(1200).text, 'Race the ghost', /The ghost won by/],
    ['a race against a bare claim', writeReplay(claim), 'Play this course', /The claimed score won by/],
  ])('%s keeps its rival, and Retry races it again', async (_, text, button, verdict) => {
    const tab = await arcade.open(`#/replay/${text}`, await arcade.profile(CALM));
    await tab.button(button).click();
    await tab.ready();
    await quitAfter(tab, 10);
    await resumeFromHome(tab);
    expect(await tab.page.locator('.ghost-gap').count()).toBe(1);
    await finishRace(tab);
    expect(await tab.page.locator('.card').textContent()).toMatch(verdict);
    expect([await seedOfRetry(tab), await tab.page.locator('.card').textContent()]).toEqual([
      5,
      expect.stringMatching(verdict),
    ]);
  });

  test.each([
    ['a chosen course is that course', RACE, true],
    ['a random course is another', '#/play/racer?mode=classic', false],
  ])('Retry after %s', async (_, route, isSame) => {
    const tab = await startRace(arcade, await arcade.profile(CALM), route);
    await quitAfter(tab, 5);
    const [{ replay }] = await tab.stored('runs');
    await resumeFromHome(tab);
    await finishRace(tab);
    expect((await seedOfRetry(tab)) === readReplay(replay).conditions.seed).toBe(isSame);
  });
});

describe('an unfinished run', () => {
  test('is still offered after a dozen others, and after one started by mistake', async () => {
    const context = await arcade.profile(CALM);
    const first = await startRace(arcade, context);
    const score = await quitAfter(first, 40);
    const later = Array.from({ length: 12 }, (_, n) => entry(`later-${n}`, 1500 + 60 * n, Date.now()));
    await importBackup(arcade, backupOf(later), context);
    const tab = await startRace(arcade, context, RACE.replace('seed=1', 'seed=2'));
    await finishRace(tab);
    await tab.link('Home').click();
    await tab.page.getByRole('link', { name: /^Play Bullet Taxi/ }).click();
    await tab.ready();
    await quitAfter(tab, 2);
    await tab.link('Resume: Bullet Taxi').click();
    await tab.link('1 more unfinished run').click();
    await panel(tab, 'Unfinished runs').getByRole('link', { name: 'Resume' }).last().click();
    await tab.ready();
    expect(await tab.page.locator('.card b').textContent()).toBe(score);
  });

  test('that was given up is no longer offered, but can be resumed from the recent runs', async () => {
    const tab = await startRace(arcade, await arcade.profile(CALM));
    const score = await quitAfter(tab, 40);
    await tab.link('More: modes and records of Bullet Taxi').click();
    await tab.button('Give up').click();
    expect(await tab.heading('Unfinished runs').count()).toBe(0);
    await panel(tab, 'Recent runs').getByRole('link').click();
    await tab.link('Resume').click();
    await tab.ready();
    expect(await tab.page.locator('.card b').textContent()).toBe(score);
  });
});

test("at midnight an open page offers the new course, and yesterday's run keeps its label", async () => {
  const clock = () => {
    const Real = Date;
    window.now = Real.parse('2026-12-25T23:59:00Z');
    window.Date = class extends Real {
      static now = () => now;
      constructor(...given) {
        super(...(given.length > 0 ? given : [now]));
      }
    };
  };
  const [today, tomorrow] = ['2026-12-25', '2026-12-26'].map((date) => dailySeed('racer', new Date(date)));
  const run = { ...entry('daily', 0, Date.parse('2026-12-25T12:00Z')), replay: botRace(600, { seed: today }).text };
  const { tab } = await importBackup(arcade, backupOf([run]), await arcade.profile({}, clock));
  await tab.page.goto(`${arcade.address}#/game/racer?mode=classic`);
  await tab.page.getByText(`Today’s best: ${scoreOf(run)}`).waitFor();
  await tab.page.evaluate(() => Object.assign(window, { now: now + 120_000 }).now);
  await tab.link('Daily course').click();
  expect(tab.page.url()).toContain(`seed=${tomorrow}`);
  await tab.page.goBack();
  expect(await panel(tab, 'Best of each day').textContent()).toContain('Daily course, Dec 25');
  expect(await tab.page.getByText('Today’s best').count()).toBe(0);
});

describe('a record on any board shows', () => {
  const plate = async (replay, cabinet) => {
    const { tab } = await importBackup(arcade, backupOf([{ ...entry('a', 0), replay }]), await arcade.profile(CALM));
    await tab.link('← Home').click();
    const element = tab.page.locator('.cabinet').nth(cabinet).locator('.score:has(.board)');
    return { tab, shown: [await element.textContent(), await element.getByRole('img').getAttribute('aria-label')] };
  };

  test('on the cabinet, with its choices', async () => {
    const run = randomRun(shooter, { options: { difficulty: 'easy' } }, 600);
    expect((await plate(recorded(run), 4)).shown[0]).toBe(`${run.status.score.toLocaleString('en')}Arcade · Easy`);
  });

  test("with a slowed run's medal, on the cabinet and beside its top ten", async () => {
    const { run, text } = botRace(2400, {}, { speed: 50 });
    const { tab, shown } = await plate(text, 0);
    expect(shown).toEqual([`${run.status.score}Classic · 50% speed`, '1 of 3 medals']);
    await tab.page.goto(`${arcade.address}#/game/racer?mode=classic`);
    expect(await panel(tab, 'Top ten at slower speeds').locator('[data-earned]').textContent()).toContain('Bronze');
  });
});
