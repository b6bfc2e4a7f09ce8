import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { seededRandom } from 'oraksil';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { importCommand } from '../../src/cli/commands/import.ts';
import { fromArgb } from '../../src/core/art/pixels.ts';
import { useArcade } from '../support/arcade.ts';
import { ROOT, useFolder } from '../support/command.ts';
import { layerXml, TILES, tileSetXml, tmx } from '../support/maps.ts';
import { pngOf } from '../support/sheet.ts';
import { WAV } from '../support/wav.ts';

const { path: folder, write } = useFolder();

const MAIN = `
import { defineGame } from 'oraksil';
import { openArcade } from 'oraksil/arcade';
import { defineView, drawMap, fontFile, mountGame, pictureFile } from 'oraksil/browser';
import { map } from './cave.ts';

const game = defineGame({
  id: 'files',
  size: { width: 320, height: 180 },
  channels: { fire: 'button' },
  events: ['fired'],
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ ticks: 0 }),
  step: (state) => void (window.ticks = ++state.ticks),
  status: () => ({ score: 0, outcome: 'playing' }),
});
const viewWith = (more) => defineView(game, {
  art: { hero: pictureFile(new URL('./영웅 1.png', import.meta.url).href, { frames: { width: 8, height: 8 } }) },
  emblem: 'hero',
  font: fontFile(new URL('./own.woff2', import.meta.url).href, { size: 8 }),
  sounds: { fired: { file: new URL('./beep.wav', import.meta.url).href } },
  draw(screen) {
    drawMap(screen, map);
    screen.sprite('hero', { x: 300, y: 0 }, { frame: 2 });
    screen.text('Hello', { x: 0, y: 150 });
    window.heroes = screen.framesOf('hero');
  },
  ...more,
});
window.ticks = 0;
if (location.hash) openArcade([viewWith()], document.body, { workshop: () => import('oraksil/workshop') });
else Object.assign(window, { mountGame, pictureFile, viewWith });`;

/** Noise, which is too large to go into the map's module. Its first pixel is the colour that the map makes clear. */
const random = seededRandom(1, 'sky');
const SKY = fromArgb(128, 128, (x, y) => 0xff000000 + (x + y === 0 ? 0xff00ff : random.int(0, 0xfeffff)));

const arcade = useArcade(async () => {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/oraksil'), 'junction');
  write('package.json', '{ "type": "module" }');
  write('index.html', '<!doctype html><meta charset="utf-8"><script type="module" src="main.ts"></script><body>');
  write('main.ts', MAIN);
  for (const name of ['영웅 1.png', 'tiles.png']) write(name, pngOf(TILES));
  write('sky.png', pngOf(SKY));
  write('beep.wav', WAV);
  write('own.woff2', readFileSync(createRequire(import.meta.url).resolve('galmuri/dist/Galmuri7.woff2')));
  const sky = '<imagelayer name="sky" offsetx="20"><image source="sky.png" trans="ff00ff"/></imagelayer>';
  await importCommand(write('cave.tmx', tmx(tileSetXml() + sky + layerXml())), {});
  await build({ root: folder, configFile: false, base: './', logLevel: 'error', build: { assetsInlineLimit: 0 } });
  return { '/games/files/': join(folder, 'dist') };
});

/** Opens the page on a network where the test can hold a file back, or put other bytes in its place. */
async function open(route, faults, profile = {}) {
  const context = await arcade.profile(profile);
  await context.route(/\.(png|wav|woff2)$/, async (request) => {
    const [, fault] = Object.entries(faults).find(([name]) => decodeURI(request.request().url()).includes(name)) ?? [];
    const answer = await fault;
    return answer ? request.fulfill(answer) : request.continue();
  });
  const tab = await arcade.open(route, context);
  const until = (code) => expect.poll(() => tab.frames(1).then(() => tab.page.evaluate(code)));
  return { ...tab, until };
}

/** As from a host that answers every unknown address with its home page. */
const MISSING = { contentType: 'text/html', body: '<!doctype html>' };
const DAMAGED = { body: 'These bytes are no kind of file.' };

test('a mounted game plays no tick until its files have loaded, names those that fail, and tries again', async () => {
  const slow = {};
  slow.promise = new Promise((resolve) => Object.assign(slow, { resolve }));
  const faults = { 영웅: slow.promise, own: DAMAGED, beep: DAMAGED, sky: MISSING };
  const { page, frames, until, button, alert } = await open('', faults);
  await page.evaluate(async () => {
    window.game = await mountGame(viewWith({ background: 0 }), document.body);
    game.on('load', () => (window.loadedAt = game.run.now));
  });
  await page.getByRole('progressbar', { name: 'Loading…' }).waitFor();
  await frames(30);
  slow.resolve(DAMAGED);
  expect((await alert()).split('\n')).toEqual([
    expect.stringMatching(/^own-.*woff2: This is not a font/),
    expect.stringMatching(/^영웅 1-.*png: This is not a picture/),
    expect.stringMatching(/^beep-.*wav: This is not a sound/),
  ]);
  expect(await button('Play without it').count()).toBe(0);

  Object.assign(faults, { 영웅: undefined, own: undefined });
  await button('Try again').click();
  await button('Play without it').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await until('document.querySelector("[role=alert]")?.textContent').toMatch(/^sky-.*png: This file is missing\.$/);
  await page.evaluate("game.configure({ language: 'ko' })");
  expect(await alert()).toMatch(/^sky-.*png: 이 파일이 없어요\.$/);

  faults.sky = undefined;
  await button('다시 시도').click();
  await until('ticks').toBeGreaterThan(0);
  const seen = await page.evaluate(async () => {
    await harness.frames(1, 0);
    game.paint();
    const context = new OffscreenCanvas(320, 180).getContext('2d');
    context.imageSmoothingEnabled = false;
    context.drawImage(game.element.querySelector('canvas'), 0, 0, 320, 180);
    const at = (x, y) =>
      context
        .getImageData(x, y, 1, 1)
        .data.slice(0, 3)
        .reduce((rgb, part) => rgb * 256 + part);
    return { loadedAt, frames: heroes.length, hero: at(304, 4), tile: at(10, 2), clear: at(20, 0), sky: at(21, 0) };
  });
  expect(seen).toEqual({ loadedAt: 0, frames: 4, hero: 3, tile: 2, clear: 0, sky: SKY.data[1] & 0xffffff });
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test('replace loads new files of any format from blob: and data: addresses, and keeps the tick', async () => {
  const { page, until, alert } = await open('', {}, { bypassCSP: true, deviceScaleFactor: 1.5 });
  await page.evaluate(async () => {
    document.body.style.cssText = 'width: 500px; margin: 0';
    window.game = await mountGame(viewWith(), document.body, { sound: false, language: 'en' });
  });
  await until('ticks').toBeGreaterThan(2);
  const tick = await page.evaluate(async () => {
    game.pause();
    const canvas = Object.assign(document.createElement('canvas'), { width: 6, height: 2 });
    canvas.getContext('2d').fillRect(0, 0, 6, 2);
    const webp = URL.createObjectURL(await new Promise((done) => canvas.toBlob(done, 'image/webp')));
    const svg = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="7" height="2"/>';
    window.addresses = [webp, canvas.toDataURL('image/jpeg'), svg];
    game.replace(viewWith({ art: { hero: pictureFile(webp, { frames: { width: 9, height: 2 } }) } }));
    return game.run.now;
  });
  expect(await alert()).toBe(
    'hero: The game cannot use this file. A frame of 9×2 does not fit the picture, which is 6×2.',
  );
  await page.evaluate(() => {
    game.replace(viewWith({ smooth: true, art: { hero: pictureFile(addresses) } }));
    game.step();
  });
  await until('heroes.map(({ width }) => width)').toEqual([6, 6, 7]);
  expect(await page.evaluate('[game.run.now, game.isLoading, document.querySelector("canvas").width]')).toEqual([
    tick,
    false,
    750,
  ]);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test("the arcade's cabinet, workshop and play screen each name a missing file, and play once it is there", async () => {
  const faults = { 영웅: MISSING };
  const { page, until, button, alert, heading } = await open('#/', faults);
  const message = /^영웅 1-.*png: This file is missing\.$/;
  expect(await page.locator('.monitor [role=alert]').textContent()).toMatch(message);
  await page.evaluate("location.hash = '#/workshop/files'");
  await page.locator('.bench').getByRole('button', { name: 'Try again' }).waitFor();
  await page.goBack();

  await page.locator('.cabinet a').first().click();
  await heading('This cannot be opened').waitFor();
  expect([await alert(), await page.evaluate('ticks')]).toEqual([expect.stringMatching(message), 0]);
  faults.영웅 = undefined;
  await page.keyboard.press('Enter');
  await button('Resume').click();
  await until('ticks').toBeGreaterThan(0);
  await page.locator('canvas.emblem').waitFor({ state: 'attached' });
});
