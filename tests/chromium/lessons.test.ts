import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { diffLines } from 'diff';
import { expect, test } from 'vitest';
import { ROOT, readLessons } from '../../scripts/playground/read-lesson.ts';
import { copyFolder } from '../../src/cli/folders.ts';
import { SITE } from '../support/arcade.ts';
import { useFolder } from '../support/command.ts';
import { usePlayground } from '../support/playground.ts';

const { path: updated } = useFolder();
const { world, profile, open } = usePlayground(() => {
  copyFolder(SITE, updated);
  return { '/games/arcade/': SITE, '/updated/': updated };
});
const [racer] = readLessons('racer');

/** Types over each TODO, as a learner would who knew the answer. */
async function typeAnswer(bench, { answers }) {
  const { keyboard } = bench.page;
  for (const [path, start] of Object.entries(answers.start)) {
    const changes = diffLines(start, answers.solution[path]);
    if (changes.length > 1) await bench.openFile(path.split('/').at(-1));
    let line = 1;
    for (const { added, removed, count, value } of changes) {
      if (added || removed) {
        await bench.editor.evaluate(
          (element, [first, lines]) => {
            const { view } = element.cmTile;
            view.dispatch({
              selection: { anchor: view.state.doc.line(first).from, head: view.state.doc.line(first + lines).from },
            });
            view.focus();
          },
          [line, removed ? count : 0],
        );
        if (removed) await keyboard.press('Delete');
        else await keyboard.insertText(value);
      }
      if (!removed) line += count;
    }
    if (changes.length > 1) expect(await bench.code()).toBe(answers.solution[path]);
  }
}

test('a learner takes the whole first lesson by typing, from the home page to the playground', async () => {
  const bench = await open('');
  const { page } = bench;
  await page.getByRole('link', { name: /^Learn/ }).click();
  await bench.link('Start: Bullet Taxi').click();
  for (const [index, step] of racer.steps.entries()) {
    await page.getByRole('heading', { name: new RegExp(`^${index + 1}\\. `) }).waitFor();
    await bench.ready();
    if (index === 0) {
      await bench.button('Check').click();
      await page.locator('.verdict').getByText('It did not move.').waitFor();
      await page.locator('.task .place').click();
      await page.keyboard.type('\nstate.y -= 3;');
      await bench.expectState('y', '\\d+');
    } else await typeAnswer(bench, step);
    await page.keyboard.press('Control+Enter');
    await page.getByText('That works!').waitFor();
    if (index < racer.steps.length - 1) await bench.link('Next →').click();
  }
  await bench.button('Keep going in the playground').click();
  await page.getByLabel('Project name').waitFor();
  expect(await (await bench.ready()).code()).toBe(readFileSync(join(ROOT, 'src/games/racer/classic/rules.ts'), 'utf8'));
  await page.goto(`${world.address}#/learn`);
  await page.getByText(`${racer.steps.length} of ${racer.steps.length} steps done`).waitFor();
}, 400_000);

test("a step's code is shared at the public address, and opens as a project of its own", async () => {
  const context = await profile();
  const settings = await world.open('#/settings', context);
  await settings.page.getByLabel('Public address').fill('https://example.org/class/#/learn');
  await settings.stored('settings');
  const bench = await (await open('#/learn/racer/3', context)).ready();
  await bench.replace('TODO', '내 생각');
  await bench.button('Share').click();
  const link = await bench.page.getByLabel('Link', { exact: true }).inputValue();
  expect(link).toMatch(/^https:\/\/example\.org\/class\/#\/code\//);
  const teacher = await (await open(new URL(link).hash)).ready();
  expect(await teacher.code()).toBe(await bench.code());
  expect(await teacher.page.getByLabel('Project name').inputValue()).toBe('Bullet Taxi 3');
});

test('neither the solution, another step, another language nor a reload loses what a learner wrote', async () => {
  const bench = await (await open('#/learn/racer/1', await profile({ locale: 'ko' }))).ready();
  const { page } = bench;
  const MINE = 'state.y += 1; // 내 코드';
  await bench.replace('// TODO', `${MINE}\n// TODO`);
  await bench.button('정답').click();
  expect(await page.locator('.difference .removed').first().textContent()).toContain(MINE);
  expect(await page.locator('.difference .added').textContent()).toContain('state.y -= 3;');
  await bench.button('정답 코드 쓰기').click();
  await page.getByText('“이전 코드”에 보관했습니다').waitFor();
  expect(await bench.code()).not.toContain(MINE);

  await bench.link('다음 →').click();
  await page.getByRole('heading', { name: /^2\. / }).waitFor();
  await page.goBack();
  await page.reload();
  await bench.button('English').click();
  await bench.button('Earlier code').click();
  await bench.button('Go back to this code').click();
  await expect.poll(bench.code).toContain(MINE);

  const { violations } = await new AxeBuilder({ page }).setLegacyMode().exclude('iframe').analyze();
  expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  for (const viewport of [
    { width: 820, height: 1180 },
    { width: 390, height: 844 },
  ]) {
    await page.setViewportSize(viewport);
    const overflow = await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
    expect([overflow, (await page.locator('iframe').boundingBox()).width > 270]).toEqual([0, true]);
  }
});

test('a player fetches none of the playground; after one visit it works offline, and still does after an update', async () => {
  const context = await profile({ serviceWorkers: 'allow' });
  const address = `${world.server.origin}/updated/`;
  const bench = await open(`${address}#/game/racer`, context);
  const { page } = bench;
  const kept = () =>
    page.evaluate(async () => {
      const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
    });
  const ofPlayground = (urls) => urls.filter((url) => url.includes('/playground/'));
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { polling: 100 });
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect([fetched.length > 2, ofPlayground([...fetched, ...(await kept())])]).toEqual([true, []]);

  await bench.link('Build this game').click();
  await bench.ready();
  const script = join(updated, 'keep-playground.js');
  const listed = readFileSync(script, 'utf8').match(/"playground\//g).length;
  await expect.poll(async () => ofPlayground(await kept()).length).toBe(listed);

  writeFileSync(join(updated, 'playground/new-1.js'), '');
  writeFileSync(script, readFileSync(script, 'utf8').replace('["', '["playground/new-1.js","'));
  writeFileSync(join(updated, 'sw.js'), `${readFileSync(join(updated, 'sw.js'), 'utf8')}\n// Updated`);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => undefined));
  await Promise.all([page.waitForEvent('load'), bench.button('Update').click()]);
  expect(ofPlayground(await kept())).toContain(`${address}playground/new-1.js`);

  world.server.isDown = true;
  try {
    await page.goto(`${address}#/learn/racer/lives`);
    await page.reload();
    await (await bench.ready()).button('Check').click();
    await page.getByText('What happened:').waitFor();
    await page.goto(`${address}#/code?from=dialogue`);
    await page.getByLabel('Project name').waitFor();
    await bench.ready();
  } finally {
    world.server.isDown = false;
  }
});
