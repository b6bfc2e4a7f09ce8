import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { SITE } from '../support/arcade.ts';
import { useFolder } from '../support/command.ts';
import { TILES, TMX } from '../support/maps.ts';
import { linkTo, usePlayground } from '../support/playground.ts';
import { gameWith } from '../support/programs.ts';
import { HASH, IMAGE, pngOf } from '../support/sheet.ts';

const { path: folder } = useFolder();
const { world, open } = usePlayground({ '/games/arcade/': SITE, '/itch/12345/': folder });
const GREEN = pngOf({ width: 200, height: 80, data: new Uint32Array(200 * 80).fill(0xff00ff00) });

async function drop({ page }, files) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, content]) => [
      name,
      typeof content === 'number' ? content : [...Buffer.from(content)],
    ]),
  );
  await page.locator('.code-pane').dispatchEvent('drop', { dataTransfer });
}

/** The colour near the top of an element, in the middle. */
async function colourOf(locator) {
  const { width, height, data } = PNG.sync.read(await locator.page().screenshot({ clip: await locator.boundingBox() }));
  const at = 4 * (Math.floor(height / 8) * width + Math.floor(width / 2));
  return [...data.subarray(at, at + 3)];
}

test('dropped pictures, sheets and maps are used as in a real project, and go into a zip that plays', async () => {
  const bench = await (await open(linkTo(gameWith(), '나의 <게임>'))).ready();
  const { page } = bench;
  const notice = (text) => page.locator('.notices').getByText(text).waitFor();
  await drop(bench, { 'cave.tmx': `\uFEFF${TMX.replaceAll('\n', '\r\n')}` });
  await notice(/cave\.tmx has not been imported yet.*tiles\.png/);
  await drop(bench, { 'tiles.png': pngOf(TILES), 'hero.json': HASH, 'hero.png': pngOf(IMAGE), '하늘 1.png': GREEN });
  await notice('cave.ts, hero.ts');
  await page.getByText("import { frames, sprites, tags } from './hero.ts';").waitFor();
  await drop(bench, { 'huge.wav': 20_000_000, 'small.ts': '' });
  await notice('Nothing was added: a project may have 20 MB');
  const length = (await bench.code()).length;
  await bench.editor.evaluate((element) =>
    element.cmTile.view.dispatch({ changes: { from: 0, insert: 'x'.repeat(20e6) } }),
  );
  expect(await bench.code()).toHaveLength(length);
  await drop(bench, { 'GAME.ts': '// Nothing' });
  await notice('Replaced game.ts.');
  await bench.button('Undo').click();

  await bench.openFile('game.ts');
  await bench.replace(
    '\nexport const game',
    "import { pictureFile } from 'oraksil/browser';\nimport { art } from 'oraksil/games/maze/art';\nimport { map } from './cave';\nimport { frames } from './hero.ts';\nexport const game",
  );
  await bench.replace(
    "dot: pixels('w')",
    "dog: art.dog, sky: pictureFile(new URL('./하늘 1.png', import.meta.url).href)",
  );
  await bench.replace('screen.rect(', "screen.sprite('sky', { x: 0, y: 0 });\nscreen.rect(");
  await bench.replace('x: 0, cars', 'x: map.width + frames.length, cars');
  await bench.saved();
  await page.reload();
  await bench.ready();
  await bench.expectState('x', '[1-9]\\d');
  const shownColour = async () => {
    await bench.play(1);
    return colourOf(page.locator('iframe'));
  };
  await expect.poll(shownColour).toEqual([0, 255, 0]);

  await bench.button('Share').click();
  await page.getByText(/It leaves out: .*하늘 1\.png/).waitFor();
  await page.keyboard.press('Escape');
  await bench.button('Download').click();
  const [zip] = await Promise.all([page.waitForEvent('download'), bench.button('Zip for itch.io').click()]);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(await zip.path())))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const site = await world.open(`${world.server.origin}/itch/12345/`);
  await site.page.locator('.cabinet a').first().click();
  await site.ready();
  const playedColour = async () => {
    await site.frames(2);
    return colourOf(site.page.locator('.playfield canvas'));
  };
  await expect.poll(playedColour).toEqual([0, 255, 0]);
  expect(await site.page.title()).toBe('나의 <게임>');
});
