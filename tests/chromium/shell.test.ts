import { AxeBuilder } from '@axe-core/playwright';
import { readReplay } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { tour } from '../../scripts/capture/screens.ts';
import { dailySeed } from '../../src/arcade/storage/daily.ts';
import { PHONE, useArcade } from '../support/arcade.ts';
import { gamepadOn } from '../support/devices.ts';
import { finishRace, RACE, racer, startRace, topTen } from '../support/racing.ts';

const arcade = useArcade();
const lastReplay = async (tab) => readReplay((await tab.stored('runs')).sort((a, b) => b.at - a.at)[0].replay);

test('the cabinets play themselves, and one press starts a game, with its controls shown only the first time', async () => {
  const tab = await arcade.open();
  const screens = tab.page.locator('canvas[data-tick]');
  await screens.nth(4).waitFor();
  await tab.frames(40, 100);
  expect(await screens.evaluateAll((all) => all.map(({ dataset }) => dataset.tick > 20))).toEqual(Array(5).fill(true));
  await tab.page.keyboard.press('Enter');
  await tab.ready();
  expect([await tab.page.locator('.card').count(), await tab.page.locator('.first-run-hint').textContent()]).toEqual([
    0,
    'Move←→↑↓',
  ]);
  await tab.frames(55, 100);
  expect(await tab.page.locator('.first-run-hint').count()).toBe(0);
  await tab.page.keyboard.press('Escape');
  await tab.button('Restart').click();
  expect(await tab.page.locator('.first-run-hint, .card').count()).toBe(0);
});

test('a mashed button does not skip the result, and then one press retries', async () => {
  const tab = await startRace(arcade);
  await tab.page.evaluate(() => harness.until('.card .big'));
  for (let mash = 0; mash < 8; mash++) {
    await tab.page.keyboard.press('Space');
    await tab.frames(2, 75);
  }
  expect(await tab.page.locator('.card .big').count()).toBe(1);
  await tab.frames(4, 100);
  await tab.page.keyboard.press('Space');
  expect(await tab.page.locator('.card').count()).toBe(0);
});

describe('a run pauses', () => {
  const hide = () => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };

  test.each([
    ['when the tab is hidden', (tab) => tab.page.evaluate(hide)],
    ['when the window loses the focus', (tab) => tab.page.evaluate(() => dispatchEvent(new Event('blur')))],
    ['when the gamepad is unplugged', async (tab) => (await gamepadOn(tab)).unplug()],
  ])('%s; 30 seconds pass unplayed, and no key stays held', async (_, interrupt) => {
    const tab = await startRace(arcade);
    await tab.page.keyboard.down('ArrowLeft');
    await tab.frames(3, 100);
    await interrupt(tab);
    await tab.frames(1, 30_000);
    await tab.button('Resume').click();
    await tab.frames(4, 100);
    await tab.button('Pause').click();
    const { tape } = await lastReplay(tab);
    expect([tape.length, tape.starts, tape.rows[1]]).toEqual([36, [0, 18], tape.rows[1].map(() => 0)]);
  });
});

test.each([
  ['#/nowhere', /not a game, a replay or a page/],
  ['#/play/pacman', /no game called "pacman" here. Choose one of: racer, jumper, maze, runner, shooter/],
  ['#/play/maze?mode=turbo', /no mode called "turbo". Choose one of: /],
  ['#/play/maze?seed=-4', /Use a whole number from 0 to/],
  ['#/play/shooter?difficulty=silly', /something that the game does not have/],
  ['#/run/gone', /no longer saved/],
  ['?lang=ko#/replay/hello', /리플레이가 아닙니다/],
])('%s says what is wrong, and leads home', async (route, message) => {
  const tab = await arcade.open(route);
  expect(await tab.alert()).toMatch(message);
  expect(await tab.page.locator('a').getAttribute('href')).toBe('#/');
});

describe('settings', () => {
  test('the language follows the browser, then the address, then the choice, which lasts', async () => {
    const tab = await arcade.open('#/settings', await arcade.profile({ locale: 'ko-KR' }));
    await tab.heading('설정').waitFor();
    await tab.page.goto(`${arcade.address}?lang=en#/settings`);
    await tab.button('한국어').click();
    await tab.button('English').click();
    await tab.stored('settings');
    await tab.page.reload();
    await tab.heading('Settings').waitFor();
    expect([tab.page.url(), await tab.page.locator('html').getAttribute('lang')]).toEqual([
      `${arcade.address}#/settings`,
      'en',
    ]);
  });

  test('a rebound key controls the game, and the old one no longer does', async () => {
    const context = await arcade.profile();
    const settings = await arcade.open('#/settings', context);
    await settings.page.getByRole('button', { name: /^Left/ }).click();
    await settings.page.keyboard.press('KeyJ');
    await settings.stored('settings');
    const tab = await startRace(arcade, context);
    for (const key of ['ArrowLeft', 'KeyJ']) {
      await tab.page.keyboard.press(key);
      await tab.frames(1, 100);
    }
    await tab.button('Pause').click();
    expect((await lastReplay(tab)).tape.starts).toEqual([6, 7]);
  });

  test('a gamepad can change them; at half speed a run is slower, marked and ranked apart', async () => {
    const context = await arcade.profile();
    const settings = await arcade.open('#/settings', context);
    const pad = await gamepadOn(settings);
    await settings.page.getByRole('slider', { name: 'Game speed' }).waitFor();
    for (const button of [...Array(5).fill('down'), ...Array(6).fill('left'), 'down', 'a']) await pad.press(button);
    expect(await settings.stored('settings')).toEqual([true, 50]);
    await pad.press('b');
    await settings.page.locator('.cabinets').waitFor();
    await settings.page.close();

    const tab = await startRace(arcade, context);
    await tab.frames(10, 100);
    await tab.button('Pause').click();
    expect(await lastReplay(tab)).toMatchObject({ speed: 50, result: { ticks: 30 } });
    await tab.button('Resume').click();
    const score = await finishRace(tab);
    expect(await tab.page.locator('.card .tags').textContent()).toContain('50% speed');
    await tab.stored('runs');
    expect([await topTen(tab), await topTen(tab, 'Top ten at slower speeds')]).toEqual([[], [score]]);
  });
});

test('full screen is one press', async () => {
  const tab = await startRace(arcade);
  await tab.button('Full screen').click();
  await expect.poll(() => tab.page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
});

test('the daily course is the one for the date in UTC, and a score earns its medals', async () => {
  const context = await arcade.profile({ timezoneId: 'Asia/Seoul' }, () => {
    const Real = Date;
    window.Date = class extends Real {
      constructor(...given) {
        super(...(given.length > 0 ? given : ['2026-03-01T20:00:00Z']));
      }
    };
  });
  const tab = await arcade.open('#/game/racer', context);
  await tab.button('Classic').click();
  await tab.link('Daily course').click();
  await tab.ready();
  await finishRace(tab);
  const { conditions, result } = await lastReplay(tab);
  const { medals } = racer.modes.classic;
  expect(conditions.seed).toBe(dailySeed('racer', new Date('2026-03-01')));
  expect(await tab.page.locator('.card .tags').textContent()).toContain('Daily course');
  expect(await tab.page.locator('.card .medals').getAttribute('aria-label')).toBe(
    `${medals.filter((score) => score <= result.score).length} of 3 medals`,
  );
});

test.each([
  ['en', {}],
  ['ko', PHONE],
])(
  'no screen has a serious accessibility finding, or is wider than the window (%s)',
  async (language, device) => {
    const page = await (await arcade.profile(device)).newPage();
    const findings = [];
    await tour(page, arcade.address, language, async (screen) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
      findings.push(...serious.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`));
      if (await page.locator('main').evaluate((main) => main.scrollWidth > innerWidth))
        findings.push(`${screen}: too wide`);
    });
    expect(findings).toEqual([]);
  },
  400_000,
);

test('the policy that these tests run under does catch a violation', async () => {
  const tab = await arcade.open(RACE);
  await tab.page.addScriptTag({ content: 'window.ran = true' }).catch(() => undefined);
  await expect.poll(() => arcade.problems.join()).toMatch(/Content Security Policy/);
  expect(await tab.page.evaluate(() => window.ran)).toBeUndefined();
  arcade.problems.length = 0;
});
