import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { installHarness } from '../../scripts/capture/harness.ts';
import { launchChromium } from '../../scripts/chromium.ts';
import { folderListener } from '../../scripts/serve.ts';
import { installSeededCourses } from './seeded-courses.ts';

export const SITE = join(import.meta.dirname, '../../dist/site');
const DESKTOP = { viewport: { width: 800, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Serves folders from sub-paths, by default under a policy that forbids `eval`, inline code and every other origin. */
async function serve(folders, pages = {}, policy = "default-src 'self'") {
  const servers = Object.entries(folders).map(([path, folder]) => [path, folderListener(folder)]);
  const served = { isDown: false };
  const server = createServer((request, response) => {
    if (served.isDown) return response.destroy();
    const page = pages[request.url];
    if (page) return response.setHeader('Content-Type', page.type ?? 'text/html').end(page.body);
    const [path, files] = servers.find(([prefix]) => request.url.startsWith(prefix)) ?? [];
    if (!files) return response.writeHead(request.url === '/favicon.ico' ? 204 : 404).end();
    response.setHeader('Content-Security-Policy', policy);
    request.url = request.url.slice(path.length - 1);
    return files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(served, {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}

/** A page whose frames come only when a test asks for them. */
export function drive(page) {
  const tab = {
    page,
    button: (name) => page.getByRole('button', { name, exact: true }),
    link: (name) => page.getByRole('link', { name, exact: true }),
    heading: (name) => page.getByRole('heading', { name, exact: true }),
    /** Shows this many frames, at 60 Hz unless told. */
    frames: (count, ms = 1000 / 60) => page.evaluate((given) => harness.frames(...given), [count, ms]),
    /** Waits for the game's canvas, then shows the frame that starts its clock. */
    async ready() {
      await page.locator('.playfield canvas').waitFor({ state: 'attached' });
      await tab.frames(1);
    },
    /** Plays on until the result shows, and then until it takes presses. */
    async toResult() {
      await page.evaluate(() => harness.until('.card .big'));
      await tab.frames(8, 100);
    },
    async download(press) {
      const [file] = await Promise.all([page.waitForEvent('download'), press()]);
      return readFileSync(await file.path(), 'utf8');
    },
    async upload(buttonName, content) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tab.button(buttonName).click()]);
      await chooser.setFiles(
        content.path ?? { name: '기록.txt', mimeType: 'text/plain', buffer: Buffer.from(content) },
      );
    },
    /** From the result card: the run's replay file. */
    async savedReplay() {
      await tab.button('Challenge a friend').click();
      const text = await tab.download(() => tab.button('Save replay').click());
      await tab.button('Back').click();
      return text;
    },
    /** Everything in a store, once the writes before it have landed. */
    stored: (store, app = 'oraksil') => page.evaluate((given) => harness.stored(...given), [app, store]),
    alert: () => page.getByRole('alert').textContent(),
  };
  return tab;
}

/** Opens tabs in fresh profiles. After each test, no tab may have logged an error or asked another origin for anything. */
export function useArcade(folders = { '/games/arcade/': SITE }, { pages = {}, policy = undefined } = {}) {
  const world = { problems: [] };
  let contexts = [];
  beforeAll(async () => {
    const served = typeof folders === 'function' ? await folders() : folders;
    [world.browser, world.server] = await Promise.all([launchChromium(), serve(served, pages, policy)]);
    world.address = world.server.origin + Object.keys(served)[0];
  });
  afterEach(async () => {
    const problems = world.problems.splice(0);
    await Promise.all(contexts.map((context) => context.close()));
    world.problems.length = 0;
    contexts = [];
    expect(problems).toEqual([]);
  });
  afterAll(async () => {
    await world.browser?.close();
    world.server?.close();
  });

  world.profile = async ({ hasSound = false, seed = undefined, ...options } = {}, script = undefined) => {
    const context = await world.browser.newContext({
      ...DESKTOP,
      locale: 'en-GB',
      serviceWorkers: 'block',
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(90_000);
    context.on('console', (message) => message.type() === 'error' && world.problems.push(message.text()));
    context.on('weberror', (error) => world.problems.push(String(error.error())));
    context.on(
      'request',
      (request) =>
        /^(blob:|data:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()) ||
        world.problems.push(`asked for ${request.url()}`),
    );
    await installHarness(context);
    await installSeededCourses(context, `${expect.getState().currentTestName} ${contexts.length}`, seed);
    // Rendering a tune takes longer than most tests do.
    if (!hasSound) await context.addInitScript('delete window.AudioContext');
    if (script) await context.addInitScript(script);
    return context;
  };
  world.open = async (route = '', context = undefined) => {
    const page = await (context ?? (await world.profile())).newPage();
    await page.goto(route.startsWith('http') ? route : world.address + route);
    return drive(page);
  };
  return world;
}
