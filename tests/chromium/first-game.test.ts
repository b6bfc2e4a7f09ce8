import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { useArcade } from '../support/arcade.ts';
import { ROOT, useFolder } from '../support/command.ts';

const arcade = useArcade();
const { path: folder } = useFolder();
let server;
afterAll(() => server?.close());

test('following the tutorial with the page open ends on the new game, with no error left on the page', async () => {
  await cp(join(ROOT, 'templates/project'), folder, { recursive: true });
  await cp(join(ROOT, 'templates/starter'), join(folder, 'src/game'), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/oraksil'), 'junction');
  server = await createServer({
    root: folder,
    configFile: false,
    logLevel: 'error',
    server: { port: 0, host: '127.0.0.1', watch: null, fs: { strict: false } },
    optimizeDeps: { entries: ['index.html'] },
  });
  await server.listen();
  const tab = await arcade.open(server.resolvedUrls.local[0]);
  await tab.page.locator('canvas[data-tick]').waitFor();

  const tutorial = readFileSync(join(ROOT, 'docs/first-game.md'), 'utf8');
  const save = (name) => {
    const file = join(folder, 'src/game', name);
    writeFileSync(file, new RegExp(`\`\`\`ts\\n(// ${name}\\n.*?)\`\`\``, 's').exec(tutorial)[1]);
    server.watcher.emit('change', file);
  };
  save('rules.ts');
  expect(await tab.alert()).toMatch(/state\.fruit is not iterable/);
  save('bot.ts');
  save('view.ts');
  await tab.page.getByRole('link', { name: /^Play Fireflies/ }).waitFor();
  // Each of the two saves starts the demo again, whenever it arrives.
  const playOn = async () => {
    await tab.frames(10, 100);
    return Number(await tab.page.locator('canvas[data-tick]').getAttribute('data-tick'));
  };
  await expect.poll(playOn).toBeGreaterThan(0);
  expect([await tab.page.getByRole('alert').count(), await tab.page.getByText('Persimmons').count()]).toEqual([0, 0]);
});
