// Chromium against Firefox, through the real server and a proxy that delays them.
import { join } from 'node:path';
import { readReplay, verifyReplay } from 'oraksil';
import { shooter } from 'oraksil/games';
import { build, defaultClientConditions } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { HARNESS_SCRIPT } from '../../scripts/capture/harness.ts';
import { game as platformer } from '../../templates/platformer/src/game/rules.ts';
import { ROOT, useFolder } from '../support/command.ts';
import { delayingProxy, FAST_ROOMS } from '../support/delaying-proxy.ts';
import { BROWSERS } from '../support/engines.ts';
import { uniqueName, useServers } from '../support/server.ts';

const STAGE_2 = shooter.options.start.choices.indexOf('stage2');
const { path: folder } = useFolder();
const site = join(folder, 'site');
const startServer = useServers();
let browsers = [];

beforeAll(async () => {
  const resolve = { conditions: ['source', ...defaultClientConditions] };
  await build({
    root: join(ROOT, 'tests/support/online'),
    configFile: false,
    logLevel: 'error',
    resolve,
    build: { outDir: site },
  });
  browsers = await Promise.all(Object.values(BROWSERS).map((launch) => launch()));
});
afterAll(() => Promise.all(browsers.map((browser) => browser.close())));

/** Plays until `isDone`, an expression, holds of the confirmed `state` in both. Gives each browser's run as Node plays it again. */
async function playAcross(game, query, isDone) {
  const server = await startServer({ site, database: join(folder, uniqueName()), limits: FAST_ROOMS });
  const proxy = await delayingProxy(server.address, 15);
  const [pages, errors] = [[], []];
  onTestFinished(() => Promise.all([proxy.close(), ...pages.map((page) => page.close())]));
  for (const [seat, browser] of browsers.entries()) {
    const page = await browser.newPage();
    pages.push(page.on('pageerror', (error) => errors.push(String(error))));
    page.setDefaultTimeout(0);
    await page.evaluateOnNewDocument(HARNESS_SCRIPT);
    await page.goto(
      `${proxy.address}?${query}&room=BCDFGH&secret=${String(seat).repeat(16)}${seat === 0 ? '&isHost=1' : ''}`,
    );
    await page.waitForFunction('window.client?.room', { polling: 50 });
  }
  const inBoth = (script) => Promise.all(pages.map((page) => page.evaluate(script)));
  await Promise.all(pages.map((page) => page.waitForFunction('document.querySelector("canvas")', { polling: 50 })));
  const step = `harness.frames(2, 100, false).then(() => {
    const { settledState: state, settled, isOver } = client.match.playOf(0);
    return isOver || client.match.isStopped || ${isDone};
  })`;
  while (!(await inBoth(step)).every(Boolean)) expect(errors).toEqual([]);

  expect((await inBoth('client.room.match.end?.reason')).filter((reason) => reason && reason !== 'finished')).toEqual(
    [],
  );
  expect(Math.min(...(await inBoth('client.match.counts.rollbacks')))).toBeGreaterThan(10);
  const verdicts = (await inBoth('confirmed()')).map((text) => verifyReplay(game, readReplay(text)));
  const [one, other] = verdicts.map(({ run }) => run.checks);
  expect([verdicts.map(({ verified }) => verified), errors]).toEqual([[true, true], []]);
  expect(one.slice(0, other.length)).toEqual(other.slice(0, one.length));
  return verdicts[0].run;
}

test("a stage of Iron Turtle's duo", { timeout: 600_000 }, async () => {
  const { state, status } = await playAcross(
    shooter,
    'game=shooter&mode=duo&difficulty=easy',
    `state.reached >= ${STAGE_2}`,
  );
  expect(state.reached).toBe(STAGE_2);
  expect(Math.min(...status.scores)).toBeGreaterThan(0);
});

test("the platformer template's two players, with its rules as they are", async () => {
  const { state, now } = await playAcross(platformer, 'game=platformer&mode=together', 'settled.ticks >= 900');
  expect([now >= 900 || state.heroes.every(({ hearts }) => hearts === 0), state.score > 0]).toEqual([true, true]);
});
