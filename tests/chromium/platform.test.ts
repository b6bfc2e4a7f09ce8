import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplay } from 'oraksil';
import { afterEach, describe, expect, test } from 'vitest';
import { drive, SITE, useArcade } from '../support/arcade.ts';
import { IDS } from '../support/five.ts';
import { finishRace, RACE, startRace, topTen } from '../support/racing.ts';

const pages = {
  '/host': {
    body: `<!doctype html><input autofocus><iframe src="/games/arcade/${RACE}" width="700" height="500"></iframe>`,
  },
};
const arcade = useArcade(undefined, { pages });

test('when the WebGL context is lost the run pauses, and when it is restored the picture returns', async () => {
  const tab = await startRace(arcade);
  await tab.frames(3, 100);
  const toggle = (action, event) =>
    tab.page.evaluate(
      ([method, type]) => {
        const canvas = document.querySelector('.playfield canvas');
        window.loser ??= canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        return new Promise((resolve) => {
          canvas.addEventListener(type, () => resolve());
          loser[method]();
        });
      },
      [action, event],
    );
  const picture = () =>
    tab.page.evaluate(() =>
      harness.frames(12, 0).then(() => document.querySelector('.playfield canvas').toDataURL().length),
    );
  const shown = await tab.page.evaluate(() =>
    harness.frames(1, 0).then(() => document.querySelector('.playfield canvas').toDataURL().length),
  );
  await toggle('loseContext', 'webglcontextlost');
  await tab.heading('Paused').waitFor();
  await tab.frames(12);
  await toggle('restoreContext', 'webglcontextrestored');
  await tab.button('Resume').click();
  // A blank picture packs to almost nothing.
  expect((await picture()) / shown).toBeCloseTo(1, 1);
});

test('inside an iframe, a click gives it the keyboard', async () => {
  const { page } = await arcade.open(`${arcade.server.origin}/host`);
  const tab = drive(await (await page.locator('iframe').elementHandle()).contentFrame());
  await tab.ready();
  await page.locator('input').focus();
  await tab.button('Start').click();
  await page.keyboard.press('KeyA');
  await tab.frames(3, 100);
  await page.keyboard.press('Escape');
  expect([
    readReplay((await tab.stored('runs'))[0].replay).tape.starts,
    await page.locator('input').inputValue(),
  ]).toEqual([[0, 1], '']);
});

describe('sound', () => {
  const listen = () => {
    const [realStart, realConnect] = [AudioBufferSourceNode.prototype.start, AudioBufferSourceNode.prototype.connect];
    window.heard = [];
    AudioBufferSourceNode.prototype.connect = function (output) {
      this.output = output;
      return realConnect.call(this, output);
    };
    AudioBufferSourceNode.prototype.start = function (...given) {
      window.speaker = this.context;
      heard.push({ isMusic: this.loop, isSilent: this.output.gain.value === 0 });
      return realStart.apply(this, given);
    };
  };

  test('music and effects have separate volumes', async () => {
    const context = await arcade.profile({ hasSound: true }, listen);
    const settings = await arcade.open('#/settings', context);
    await settings.page.getByRole('slider', { name: 'Music' }).fill('0');
    await settings.stored('settings');
    const tab = await startRace(arcade, context);
    const expected = [
      { isMusic: false, isSilent: false },
      { isMusic: true, isSilent: true },
    ];
    await expect.poll(() => tab.page.evaluate(() => heard)).toEqual(expect.arrayContaining(expected));
  });

  test('the next gesture resumes a suspended context', async () => {
    const tab = await startRace(arcade, await arcade.profile({ hasSound: true }, listen));
    const state = () => tab.page.evaluate(() => window.speaker?.state);
    await expect.poll(state).toBe('running');
    await tab.page.evaluate(() => speaker.suspend());
    expect(await state()).toBe('suspended');
    await tab.page.keyboard.press('ArrowLeft');
    await expect.poll(state).toBe('running');
  });
});

describe('offline', () => {
  const install = async () => {
    const context = await arcade.profile({ serviceWorkers: 'allow' });
    const { page } = await arcade.open('#/settings', context);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
    return { context, page };
  };

  test('it can be installed, and after one visit every game opens with no network', async () => {
    const { context, page } = await install();
    const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
    // A test's profile is a private one, in which nothing is ever installed.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await page.close();
    arcade.server.isDown = true;
    try {
      for (const id of IDS) {
        const tab = await arcade.open(`?lang=ko#/play/${id}`, context);
        await tab.ready();
        await tab.button('시작').waitFor();
        await tab.page.close();
      }
    } finally {
      arcade.server.isDown = false;
    }
  });

  const release = (name) => {
    const worker = readFileSync(join(SITE, 'sw.js'), 'utf8').replace(/("index\.html","revision":")\w+/, `$1${name}`);
    const page = readFileSync(join(SITE, 'index.html'), 'utf8').replace('<title>', `<title>${name} `);
    pages['/games/arcade/sw.js'] = { type: 'text/javascript', body: worker };
    pages['/games/arcade/index.html'] = { body: page };
  };
  afterEach(() => {
    for (const path of Object.keys(pages)) if (path.startsWith('/games/')) delete pages[path];
  });

  test('an open arcade finds an update, offers it only between runs, and leaves other tabs playing', async () => {
    const { context, page: other } = await install();
    const tab = await startRace(arcade, context);
    await other.evaluate(() => Object.assign(window, { isSamePage: true }));
    release('second');
    await tab.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await other.getByRole('button', { name: 'Update' }).waitFor();
    await tab.page.keyboard.press('Escape');
    await tab.heading('Paused').waitFor();
    expect(await tab.button('Update').count()).toBe(0);
    await tab.button('Resume').click();
    const score = await finishRace(tab);
    await tab.button('Update').click();
    await expect.poll(() => tab.page.title().catch(String)).toMatch(/^second/);
    expect([await other.evaluate(() => isSamePage), await topTen(tab)]).toEqual([true, [score]]);
    await other.getByRole('button', { name: 'Update' }).click();
    await expect.poll(() => other.title().catch(String)).toMatch(/^second/);
  });

  test('a reload offers an update, and a first visit offers none', async () => {
    const { page } = await install();
    expect(await page.locator('.banner').count()).toBe(0);
    release('third');
    await page.reload();
    await page.getByRole('button', { name: 'Later' }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Update' }).click();
    await expect.poll(() => page.title().catch(String)).toMatch(/^third/);
  });

  test('an update is taken while the page is still fetching', async () => {
    const { page } = await install();
    release('fourth');
    await page.reload();
    await page.evaluate(() => {
      // The gaps grow, so that one request comes just as the old worker stops.
      const fetchOnAndOff = async () => {
        for (let gap = 0; gap < 30; gap++) {
          await (await fetch('index.html')).text();
          await new Promise((resolve) => setTimeout(resolve, gap));
        }
      };
      addEventListener('click', () => fetchOnAndOff().catch(() => undefined));
    });
    await page.getByRole('button', { name: 'Update' }).click();
    await expect.poll(() => page.title().catch(String)).toMatch(/^fourth/);
  });

  test('another site under the same folder is left alone', async () => {
    const { page } = await install();
    pages['/games/arcade/blog/'] = { body: '<title>A blog</title>' };
    await page.goto(`${arcade.address}blog/`);
    expect(await page.title()).toBe('A blog');
  });
});

test('heap, textures and listeners are flat over 200 restarts', async () => {
  const countTextures = () => {
    window.textures = 0;
    for (const [name, change] of [
      ['createTexture', 1],
      ['deleteTexture', -1],
    ]) {
      const real = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...given) {
        textures += change;
        return real.apply(this, given);
      };
    }
  };
  const tab = await startRace(arcade, await arcade.profile({}, countTextures));
  const protocol = await tab.page.context().newCDPSession(tab.page);
  const measureAfter = async (restarts) => {
    await tab.page.evaluate(async (count) => {
      for (let left = count; left > 0; left--) {
        await harness.frames(3, 100, false);
        dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape' }));
        await harness.frames(1, 100, false);
        [...document.querySelectorAll('button')].find((button) => button.textContent === 'Restart').click();
        await harness.stored('oraksil', 'runs');
      }
    }, restarts);
    for (let pass = 0; pass < 3; pass++) await protocol.send('HeapProfiler.collectGarbage');
    const { jsEventListeners, nodes } = await protocol.send('Memory.getDOMCounters');
    return {
      jsEventListeners,
      nodes,
      textures: await tab.page.evaluate(() => textures),
      heap: (await protocol.send('Runtime.getHeapUsage')).usedSize,
    };
  };
  const [before, after] = [await measureAfter(40), await measureAfter(200)];
  // Compiled code grows a little. A leak of even one run's state for each restart would be far more.
  expect(after.heap - before.heap).toBeLessThan(1_000_000);
  expect(after.textures).toBe(before.textures);
  for (const count of ['jsEventListeners', 'nodes']) expect(after[count] - before[count], count).toBeLessThan(20);
});
