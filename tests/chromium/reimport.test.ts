import { mkdirSync, readFileSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { readBanner, writeBanner } from '../../src/cli/banner.ts';
import { reimportOnSave } from '../../src/cli/vite.ts';
import { useArcade } from '../support/arcade.ts';
import { oraksil, ROOT, useFolder } from '../support/command.ts';
import { layerXml, TILES, tileSetXml, tmx } from '../support/maps.ts';
import { FLAG, IMAGE, pngOf } from '../support/sheet.ts';

const arcade = useArcade();
const { path: folder, write } = useFolder();
let server;
afterAll(() => server?.close());

const VIEW = `
import { defineGame } from 'oraksil';
import { defineView, drawMap, pictureFile } from 'oraksil/browser';
import { map } from './cave.ts';

const game = defineGame({
  id: 'cave',
  size: { width: 160, height: 120 },
  channels: { fire: 'button' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ score: 0 }),
  step: (state) => void (state.score += map.layers.ground.tiles[0]),
  status: ({ score }) => ({ score, outcome: 'playing' }),
});
export const view = defineView(game, {
  art: { hero: pictureFile(new URL('./hero.png', import.meta.url).href), flag: pictureFile('./flag.png') },
  draw(screen, { score }) {
    drawMap(screen, map);
    window.shown = [screen.tick, score];
    window.widths = [screen.tick, ...['hero', 'flag'].map((name) => screen.framesOf(name)[0].width)];
  },
});`;
const MAIN = `
import { mountGame } from 'oraksil/browser';
import { view } from './view.ts';

const game = await mountGame(view, document.body, { sound: false });
import.meta.hot.accept('./view.ts', (edited) => game.replace(edited.view));
window.game = game;`;
const cave = (first) => tmx(tileSetXml() + layerXml(`${first},1,1,1`));

test('a saved map or picture file shows at the same tick, and a broken map is reported until it is mended', async () => {
  for (const name of ['node_modules', 'levels', 'public']) mkdirSync(join(folder, name));
  symlinkSync(ROOT, join(folder, 'node_modules/oraksil'), 'junction');
  write('package.json', '{ "type": "module" }');
  write('index.html', '<link rel="icon" href="data:,"><script type="module" src="main.ts"></script>');
  write('main.ts', MAIN);
  write('view.ts', VIEW);
  for (const name of ['levels/tiles.png', 'hero.png', 'public/flag.png']) write(name, pngOf(TILES));
  const [map, module] = [write('levels/cave.tmx', cave(1)), join(folder, 'cave.ts')];
  await oraksil('import', map, '--out', module);
  server = await createServer({
    root: folder,
    configFile: false,
    plugins: [reimportOnSave()],
    logLevel: 'silent',
    server: { port: 0, host: '127.0.0.1', watch: null, fs: { strict: false } },
    optimizeDeps: { entries: ['index.html'] },
  });
  await server.listen();
  const { page, frames } = await arcade.open(server.resolvedUrls.local[0]);
  const shown = () => expect.poll(() => frames(13, 0).then(() => page.evaluate('window.shown')));
  await expect.poll(() => page.evaluate('window.game?.isLoading === false')).toBe(true);
  await page.evaluate('for (let tick = 0; tick < 30; tick++) game.step()');
  await shown().toEqual([30, 30]);

  const save = (content) => {
    writeFileSync(map, content);
    server.watcher.emit('change', map);
  };
  const good = readFileSync(module, 'utf8');
  const overlay = page.locator('vite-error-overlay .message-body');
  save(cave(1).replace('tiles.png', 'gone.png'));
  expect(await overlay.textContent()).toMatch(/cave\.tmx was not imported.*gone\.png/);
  expect(readFileSync(module, 'utf8')).toBe(good);

  save(cave(3));
  await expect.poll(() => readFileSync(module, 'utf8')).toSatisfy((code) => code !== good && code.endsWith('\n'));
  server.watcher.emit('change', module);
  await shown().toEqual([30, 90]);
  expect(await overlay.count()).toBe(0);

  const widths = () => expect.poll(() => frames(13, 0).then(() => page.evaluate('window.widths')));
  server.watcher.emit('change', write('hero.png', pngOf(FLAG)));
  await widths().toEqual([30, 5, 32]);
  unlinkSync(join(folder, 'hero.png'));
  server.watcher.emit('unlink', join(folder, 'hero.png'));
  expect(await page.getByRole('alert').textContent()).toBe('hero.png: This file is missing.');
  server.watcher.emit('add', write('hero.png', pngOf(IMAGE)));
  await widths().toEqual([30, 3, 32]);
  server.watcher.emit('change', write('public/flag.png', pngOf(FLAG)));
  await widths().toEqual([30, 3, 5]);
});

test("a module's first line gives back the files that it was made from", () => {
  const [module, sources] = [
    join(folder, 'src/a.ts'),
    { file: join(folder, '그림/"a".json'), image: join(folder, 'b.png') },
  ];
  expect(readBanner(module, `\ufeff${writeBanner(module, sources)}\r\n`)).toEqual(sources);
  expect(readBanner(module, 'const own = 1;')).toBeUndefined();
});
