import { Run } from 'oraksil';
import { bots } from 'oraksil/games';
import { describe, expect, test } from 'vitest';
import { writeBackup } from '../../src/arcade/storage/backup.ts';
import { PHONE, useArcade } from '../support/arcade.ts';
import { gamepadOn } from '../support/devices.ts';
import { IDS } from '../support/five.ts';
import { recorded } from '../support/runs.ts';

const arcade = useArcade();
const SIZES = ['1280×800', '720×800', '800×450', '390×844', '844×390', '844×340', '667×375', '667×331'];
const DEVICES = { keyboard: {}, touch: PHONE };
const TARGETS = '.toolbar .button, .transport .button, .transport input, [data-pad] > *, [data-action]';
const TEXTS = '.first-run-hint :is(dt, kbd, .note), .notice :is(.tags span, p), .gesture';

/** Runs in the page. Says what is wrong with where these elements are. */
function findLayoutProblems(elements, targets) {
  const shown = elements.filter((element) => element.checkVisibility());
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.ariaLabel ?? element.textContent;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const isInside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const clipsOf = (element) => {
    const parent = element.parentElement ?? element.getRootNode().host;
    if (!parent) return [];
    const { overflow, display } = getComputedStyle(parent);
    return [...(overflow === 'hidden' && display !== 'contents' ? [boxOf(parent)] : []), ...clipsOf(parent)];
  };
  return shown.flatMap((element, index) => {
    const box = boxOf(element);
    const other = shown.slice(index + 1).find((later) => overlap(box, boxOf(later)));
    return [
      overlap(box, boxOf(document.querySelector('.playfield'))) && 'covers the playfield',
      other && `covers ${nameOf(other)}`,
      clipsOf(element).some((clip) => !isInside(box, clip)) && 'is cut off',
      element.matches(targets) && Math.min(box.width, box.height) < 43.9 && 'is under 44 px',
    ].flatMap((fault) => (fault ? [`${nameOf(element)} ${fault}`] : []));
  });
}

/** Resizes the page to each size, expects no problem at any, and gives the playfield's box at each. */
async function survey({ page }, mustShow = []) {
  const [faults, boxes] = [[], []];
  for (const size of SIZES) {
    const [width, height] = size.split('×').map(Number);
    await page.setViewportSize({ width, height });
    // The page's own observers and media queries are told before this new observer is.
    await page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)));
    const found = await page.locator(`${TARGETS}, ${TEXTS}`).evaluateAll(findLayoutProblems, TARGETS);
    for (const selector of mustShow)
      if (!(await page.locator(selector).first().isVisible())) found.push(`no ${selector}`);
    faults.push(...found.map((fault) => `${size}: ${fault}`));
    const box = await page.locator('.playfield').boundingBox();
    boxes.push({ size, ...box, share: Math.max(box.width / width, box.height / height) });
  }
  expect(faults).toEqual([]);
  return boxes;
}

const press = (control, device) => (device === 'touch' ? control.tap() : control.click());

async function start(route, device, context = undefined) {
  const tab = await arcade.open(route, context ?? (await arcade.profile(DEVICES[device])));
  await tab.ready();
  await press(tab.page.locator('.card .primary'), device);
  await tab.frames(2);
  return tab;
}

function replayAddress(id, runOptions, extras) {
  const run = new Run(bots[id].game, { mode: 'arcade', seed: 1, ...runOptions });
  for (let tick = 0; tick < 30; tick++) run.step();
  return `#/replay/${recorded(run, extras)}`;
}

describe.each(Object.keys(DEVICES))('with %s, at every size', (device) => {
  const routes = [...IDS.map((id) => `${id}?mode=arcade`), 'runner?mode=classic'];

  test.each(routes)(
    'nothing covers the playfield of %s, which is large and stays put when the hint goes',
    async (route) => {
      const tab = await start(`#/play/${route}&seed=1`, device);
      const touchControls = route === 'maze?mode=arcade' ? [] : ['[data-pad], [data-action]'];
      const withHint = await survey(tab, device === 'touch' ? touchControls : ['.first-run-hint']);
      expect(withHint.filter(({ share }) => share < (device === 'touch' ? 0.63 : 0.84))).toEqual([]);
      expect(await tab.page.locator('.first-run-hint').count()).toBe(1);
      await tab.page.evaluate(() => harness.until('.play-layout:not(:has(.first-run-hint))'));
      expect(await survey(tab)).toEqual(withHint);
    },
  );

  test('a practice run says so', async () => {
    const context = await arcade.profile(DEVICES[device]);
    const settings = await arcade.open('#/settings', context);
    await settings.upload('Import', writeBackup({ settings: {}, progress: { 'shooter/reached': 3 }, runs: [] }));
    await settings.page.getByText(/Imported/).waitFor();
    await settings.page.close();
    const tab = await start('#/play/shooter?seed=1&start=stage2', device, context);
    await survey(tab, ['.first-run-hint', '.notice :text("Practice")']);
  });

  test.each([
    ['en', 'shooter', { options: { start: 'stage2', reached: 5 } }],
    ['ko', 'runner', {}],
  ])(
    'a slowed race shows all its notices and a long name beside the hint (%s, %s)',
    async (language, id, runOptions) => {
      const context = await arcade.profile(DEVICES[device]);
      const settings = await arcade.open('#/settings', context);
      await settings.page.getByRole('slider', { name: 'Game speed' }).fill('50');
      await settings.stored('settings');
      await settings.page.close();
      const tab = await arcade.open(
        `?lang=${language}${replayAddress(id, runOptions, { by: 'W'.repeat(24) })}`,
        context,
      );
      await press(tab.page.getByRole('button', { name: /Race the ghost|고스트/ }), device);
      await tab.ready();
      await survey(tab, ['.notice :text("50%")', '.ghost-gap']);
    },
  );

  test.each(['racer', 'maze'])('nothing covers a replay of %s', async (id) => {
    const tab = await arcade.open(replayAddress(id), await arcade.profile(DEVICES[device]));
    await press(tab.button('Watch'), device);
    await tab.ready();
    await survey(tab, ['.transport']);
  });
});

test('the hint for a gamepad that is not standard fits at every size', async () => {
  const tab = await start('#/play/runner?seed=1', 'keyboard');
  await (await gamepadOn(tab, { mapping: '' })).press('a');
  await survey(tab, ['.first-run-hint .note']);
});

test.each(['racer', 'jumper', 'runner'])("the workshop's touch controls never cover %s", async (id) => {
  const tab = await arcade.open(`#/workshop/${id}`, await arcade.profile(PHONE));
  await tab.ready();
  await tab.button('Take over').tap();
  await survey(tab, ['[data-pad], [data-action]']);
});
