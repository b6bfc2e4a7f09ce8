import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bots } from 'oraksil/games';
import { createServer } from 'vite';
import { describe, expect, test } from 'vitest';
import { copyFolder } from '../../src/cli/folders.ts';
import { modelRun, summariseSkill } from '../../src/core/bots/skill.ts';
import { useArcade } from '../support/arcade.ts';
import { ROOT, useFolder } from '../support/command.ts';

const arcade = useArcade();
const { path: folder } = useFolder();

async function openBench(route = '#/workshop/racer?mode=classic') {
  const tab = await arcade.open(route, await arcade.profile({ viewport: { width: 1100, height: 700 } }));
  await tab.ready();
  return gamePanels(tab);
}

function gamePanels(tab) {
  const slider = (name) => tab.page.getByRole('slider', { name, exact: true });
  return {
    ...tab,
    slider,
    timeline: () => slider('Timeline').getAttribute('aria-valuetext'),
    /** A number from the state tree, opening the branches on the way. */
    async stateAt(...path) {
      let branch = tab.page.locator('details.state');
      for (const name of path) {
        if ((await branch.getAttribute('open')) === null) await branch.locator('> summary').click();
        const item = branch.locator('> ul > li').filter({ hasText: new RegExp(`^${name}[: ]`) });
        branch = name === path.at(-1) ? item : item.locator('> details');
      }
      return Number(await branch.locator('.figure').textContent());
    },
  };
}

/** Steers left for a fifth of a second, then pauses. */
async function steerLeft(tab) {
  await tab.button('Take over').click();
  await tab.page.keyboard.down('ArrowLeft');
  await tab.frames(2, 100);
  await tab.page.keyboard.up('ArrowLeft');
  await tab.page.keyboard.press('Escape');
}

test('a slider retunes the run so far, and the tuning can be copied as code or shared as a link', async () => {
  const tab = await openBench();
  const start = await tab.stateAt('taxi', 'x');
  await steerLeft(tab);
  expect(await tab.stateAt('taxi', 'x')).toBe(start - 12 * 5);
  await tab.slider('steering').fill('8');
  expect([await tab.stateAt('taxi', 'x'), await tab.timeline()]).toEqual([start - 12 * 8, '12 / 12']);

  await tab.button('Copy as code').click();
  expect(await tab.page.locator('textarea').inputValue()).toContain('  steering: tuned(8, 1, 12), // was 5\n');
  await tab.button('Copy link').click();
  const friend = await openBench(await tab.page.locator('textarea').inputValue());
  expect(await friend.slider('steering').inputValue()).toBe('8');
  expect(await tab.stored('runs')).toEqual([]);
});

test('pause, step, drag back, play on, and take over from there', async () => {
  const tab = await openBench();
  await tab.frames(10, 100);
  await tab.button('Pause').click();
  await tab.frames(3, 100);
  await tab.button('Step').click();
  expect(await tab.timeline()).toBe('61 / 61');
  await tab.slider('Timeline').fill('20');
  await tab.button('Play').click();
  await tab.frames(3, 100);
  await tab.button('Pause').click();
  expect(await tab.timeline()).toBe('32 / 61');
  const x = await tab.stateAt('taxi', 'x');
  await tab.frames(1);
  await tab.button('Take over').click();
  await tab.frames(1);
  await steerLeft(tab);
  expect([await tab.timeline(), await tab.stateAt('taxi', 'x')]).toEqual(['44 / 44', x - 60]);
  expect(await tab.page.locator('.costs').textContent()).toMatch(/^Tick \d+\.\d\d ms · Draw \d+\.\d\d ms$/);
});

test.each([
  ['racer', 'boxes', [99, 199, 77]],
  ['jumper', 'masks', null],
])('%s shows its %s', async (id, _, colour) => {
  const tab = await openBench(`#/workshop/${id}?mode=classic`);
  await tab.button('Pause').click();
  const marked = () =>
    tab.page.evaluate(async (wanted) => {
      for (let frame = 0; frame < 12; frame++) await harness.frames(1, 0);
      const canvas = document.querySelector('.playfield canvas');
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      context.drawImage(canvas, 0, 0);
      const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
      // A mask is drawn in half-transparent neon, which on the white rabbit makes this pink.
      const [red, green, blue] = wanted ?? [255, 102, 143];
      return data.filter(
        (value, at) =>
          at % 4 === 0 && Math.abs(value - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue) < 4,
      ).length;
    }, colour);
  const before = await marked();
  await tab.page.getByLabel('Hitboxes and masks').check();
  expect((await marked()) - before).toBeGreaterThan(100);
});

test('a link with bad tuning says what is wrong', async () => {
  expect(await (await arcade.open('#/workshop/racer?tune.lives=99')).alert()).toMatch(
    /"lives" must be a whole number from 1 to 9/,
  );
});

describe('benches', () => {
  test('editing the terrain matrix changes the land and its plot, and a row that is not 1 is named', async () => {
    const tab = await arcade.open('#/workshop/runner?bench=terrain');
    const heights = async () =>
      new Set((await tab.page.locator('.plot polyline').getAttribute('points')).match(/(?<=,)-?\d+/g));
    expect((await heights()).size).toBeGreaterThan(5);
    await tab.page.getByLabel('Chance of 16 after 16').fill('1');
    expect(await tab.alert()).toBe('The row of state 16 sums to 1.5. Make it 1.');
    for (const [from, to] of [
      [16, 17],
      [16, 18],
      [16, 21],
      [15, 17],
      [15, 18],
      [15, 21],
    ])
      await tab.page.getByLabel(`Chance of ${to} after ${from}`).fill('0');
    expect([(await heights()).size, await tab.page.locator('.land .earth').count()]).toEqual([1, 40]);
  });

  test('editing a motion table changes its path', async () => {
    const tab = await arcade.open('#/workshop/shooter?bench=motion');
    await tab.page.getByText('1020 ticks a cycle').waitFor();
    while ((await tab.button('Remove row 1').count()) > 0) await tab.button('Remove row 1').click();
    await tab.button('Add a row').click();
    for (const [field, value] of Object.entries({ startX: '10', startY: '20', theta: '90', duration: '3' }))
      await tab.page.getByLabel(`${field} of row 1`).fill(value);
    expect(await tab.page.locator('.path polyline').getAttribute('points')).toBe('10.0,22.0 10.0,24.0 10.0,26.0');
  });

  test('a dropped BulletML file is fired, and can be dodged; a bad one names the line', async () => {
    const tab = await openBench('#/workshop/shooter?bench=bullets');
    const drop = async (xml) => {
      await tab.page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], '탄막.xml'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      }, xml);
      await expect.poll(() => tab.page.locator('textarea').inputValue()).toBe(xml);
    };
    const hitsAfter = async (key) => {
      await tab.button('Restart').click();
      await tab.page.keyboard.down(key);
      await tab.frames(12, 100);
      await tab.page.keyboard.up(key);
      await tab.page.keyboard.press('Escape');
      return tab.stateAt('hits');
    };
    await drop('<bulletml><action label="top"><fire><speed>9</speed><bullet/></fire></action></bulletml>');
    expect([await hitsAfter('KeyQ'), await hitsAfter('ArrowRight')]).toEqual([1, 0]);
    await drop('<bulletml>\n<action label="top"><actionRef label="gone"/></action></bulletml>');
    expect(await tab.alert()).toMatch(/line 2.*"gone"/);
  });
});

test("under the dev server, saving a rule of a maker's game replays the inputs so far on the new code", async () => {
  copyFolder(join(ROOT, 'templates/project'), folder);
  copyFolder(join(ROOT, 'templates/starter'), join(folder, 'src/game'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/oraksil'), 'junction');
  // Files are not watched: the test says when one is saved, so it does not wait on the file system.
  const server = await createServer({
    root: folder,
    configFile: false,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null, fs: { strict: false } },
  });
  await server.listen();
  try {
    const tab = gamePanels(await arcade.open(`${server.resolvedUrls.local[0]}#/workshop/persimmons`));
    await tab.ready();
    await steerLeft(tab);
    expect(await tab.stateAt('basket', 'x')).toBe(204 - 12 * 7);
    const rules = join(folder, 'src/game/rules.ts');
    writeFileSync(rules, readFileSync(rules, 'utf8').replace('state.basket.x +=', 'state.basket.x -='));
    server.watcher.emit('change', rules);
    await expect.poll(() => tab.stateAt('basket', 'x')).toBe(204 + 12 * 7);
    expect(await tab.timeline()).toBe('12 / 12');
    // A game with another id has no run to carry on, so it starts a new one.
    writeFileSync(rules, readFileSync(rules, 'utf8').replace("id: 'persimmons'", "id: 'plums'"));
    server.watcher.emit('change', rules);
    await tab.page.locator('canvas[data-game="plums"]').waitFor({ state: 'attached', timeout: 90_000 });
  } finally {
    await Promise.all(arcade.browser.contexts().flatMap((context) => context.pages().map((page) => page.close())));
    await server.close();
  }
});

test("the Balance bench plots each model's runs, and gives the medians that the library does", async () => {
  const tab = await arcade.open('#/workshop/maze?mode=classic&bench=balance');
  await tab.page.getByText('10 of 10 seeds', { exact: true }).waitFor({ timeout: 150_000 });
  expect(await tab.page.locator('.lane .mark').count()).toBe(30);
  const runs = Array.from({ length: 10 }, (_, n) => modelRun(bots.maze, 'novice', { mode: 'classic', seed: n + 1 }));
  expect(await tab.page.locator('.medians li').first().textContent()).toContain(
    ` ${summariseSkill(runs).score} points`,
  );
});

test('the Network bench rolls back further when its latency is raised', async () => {
  const tab = await arcade.open('#/workshop/maze?mode=versus&bench=network');
  const longestAfter = async (latency) => {
    await tab.page.getByRole('slider', { name: 'Latency' }).fill(latency);
    await tab.frames(130, 100);
    return Number(/longest of (\d+)/.exec(await tab.page.locator('.costs').textContent())[1]);
  };
  await tab.ready();
  const short = await longestAfter('80');
  expect(short).toBeGreaterThan(0);
  expect(await longestAfter('300')).toBeGreaterThan(short + 5);
});
