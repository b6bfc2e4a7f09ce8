import { expect, test } from 'vitest';
import { linkTo, usePlayground } from '../support/playground.ts';
import { gameWith } from '../support/programs.ts';

const { world, profile, open } = usePlayground();
const SIMPLE = linkTo(gameWith());

/** Holds the right arrow for some ticks, and goes back to the code. */
async function driveRight(bench, ticks) {
  const { keyboard } = bench.page;
  await bench.editor.press('Control+Enter');
  await bench.page.locator('[data-phase=playing]').waitFor();
  await bench.play(1);
  await keyboard.down('ArrowRight');
  await bench.play(ticks);
  await keyboard.up('ArrowRight');
  await keyboard.press('Escape');
  await bench.page.locator('[data-phase=paused]').waitFor();
}

test('an edit shows the same moment under the new rule, whatever mistakes came between', async () => {
  const bench = await (await open(SIMPLE)).ready();
  await driveRight(bench, 60);
  await bench.expectState('x', 120);
  expect(await bench.editor.evaluate((element) => element === document.activeElement)).toBe(true);

  await bench.replace('speed: 2', 'speed: 2 and 3');
  await bench.problems.getByText('and is Python').waitFor();
  expect(await bench.problems.innerText()).toMatch(/game\.ts, line 9 .*last one that worked/s);
  await bench.expectState('x', 120);

  // Neither a channel that is gone for a while nor a run that ends sooner loses the inputs.
  await bench.replace('speed: 2 and 3', 'speed: 3');
  await bench.expectState('x', 180);
  await bench.replace("right: 'button'", "righ: 'button'");
  await bench.expectState('x', 0);
  await bench.replace("righ: 'button'", "right: 'button'");
  await bench.expectState('x', 180);
  await bench.replace("outcome: 'playing'", "outcome: state.x > 9 ? 'lost' : 'playing'");
  await bench.expectState('x', 0);
  await bench.replace('state.x > 9', 'state.x > 999');
  await bench.expectState('x', 180);

  await bench.page.getByRole('slider', { name: 'Timeline' }).fill('20');
  await bench.expectState('x', 60);
  await bench.button('Step').click();
  await bench.expectState('x', 63);

  await bench.replace('state.x +=', "if (tick.now === 3) console.log('at', state);\nstate.x +=");
  await bench.button('Console').click();
  await bench.page.getByText('3 at { x: 6, cars: [{ y: 0 }] }').waitFor();
});

test('keys that are typed in the editor never reach the game, and Korean can be composed there', async () => {
  const bench = await (await open(SIMPLE)).ready();
  const { page } = bench;
  await bench.replace("id: 'test',", "id: 'test', // ");
  const session = await page.context().newCDPSession(page);
  for (const steps of [
    ['ㅎ', '하', '한'],
    ['ㄱ', '그', '글'],
  ]) {
    for (const text of steps) {
      await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
      await bench.saved();
    }
    await session.send('Input.insertText', { text: steps[2] });
  }
  await page.keyboard.down('d');
  await page.keyboard.down('ArrowRight');
  await bench.play(30);
  await page.getByText('24 / 24').waitFor();
  await bench.expectState('x', 0);
  expect(await bench.code()).toContain("id: 'test', // 한글d\n");
});

test('an endless loop is stopped and named, and its project then opens without running, with its code', async () => {
  const context = await profile();
  const bench = await (await open(SIMPLE, context)).ready();
  await bench.replace('return { x: 0', 'for (let i = 0; ; ) {}\nreturn { x: 0');
  await bench.problems.getByText('This loop did not end').waitFor();
  expect(await bench.problems.innerText()).toContain('game.ts, line 12');

  await bench.page.reload();
  await bench.page.getByText('it has not been started').waitFor();
  await bench.editor.waitFor();
  expect([bench.page.frames().length, await bench.code()]).toEqual([1, expect.stringContaining('for (let i = 0; ; )')]);
  await bench.replace('; ; )', '; i < 1; i++)');
  await bench.button('Run').click();
  await bench.ready();
  await bench.page.reload();
  await bench.ready();
});

test('a reload while an edit is still starting is not taken for a hang', async () => {
  const bench = await (await open(SIMPLE)).ready();
  // In this frame the edit waits for ever, without being stuck. The next frame has nothing to wait for.
  await bench.game().evaluate(() => {
    Promise.allSettled = () => new Promise(() => console.info('waiting'));
  });
  const waiting = bench.page.waitForEvent('console', (message) => message.text() === 'waiting');
  await bench.replace('return { x: 0', 'return { x: 7');
  await waiting;
  await bench.page.reload();
  await bench.ready();
  expect(await bench.code()).toContain('return { x: 7');
});

test('code that no guard can stop is stored before it runs, and outlives the death of its page', async () => {
  const context = await profile();
  const bench = await (await open(SIMPLE, context)).ready();
  const address = () => bench.page.url();
  await bench.game().evaluate(() =>
    Object.assign(window, {
      spin: () => {
        console.info('spinning');
        for (;;);
      },
    }),
  );
  const spinning = bench.page.waitForEvent('console', (message) => message.text() === 'spinning');
  await bench.replace('return { x: 0', 'spin();\nreturn { x: 0');
  await spinning;
  const url = address();
  const crashed = bench.page.waitForEvent('crash');
  (await context.newCDPSession(bench.page)).send('Page.crash').catch(() => undefined);
  await crashed;
  await bench.page.close();

  const again = await open(url, context);
  await again.page.getByText('it has not been started').waitFor();
  await again.editor.waitFor();
  expect(await again.code()).toContain('spin();');
});

test('a shared program cannot read the arcade’s storage, reach the page or a server, or go to another page', async () => {
  const context = await profile();
  const own = await (await open('#/code', context)).ready();
  await own.replace("'persimmons'", "'mine'");
  await own.saved();
  const tries = {
    database: "indexedDB.open('oraksil:oraksil')",
    storage: 'localStorage.length',
    cookies: 'document.cookie',
    page: 'parent.document.title',
    navigation: "top.location.href = 'about:blank'",
    popup: "if (!open('about:blank')) throw 0",
    server: `await fetch('${world.address}index.html', { mode: 'no-cors' })`,
  };
  const top = Object.entries(tries).map(
    ([name, code]) =>
      `(async () => { ${code}; })().then(() => console.log('${name} allowed'), () => console.log('${name} refused'));`,
  );
  const bench = await (await open(linkTo(gameWith({ top: top.join('\n') }), '<img src=x>'), context)).ready();
  await bench.play(12);
  await expect
    .poll(() =>
      bench.page
        .locator('.console li')
        .allInnerTexts()
        .then((lines) => lines.map((line) => line.replace(/^\d+ /, '')).sort()),
    )
    .toEqual(
      Object.keys(tries)
        .map((name) => `${name} refused`)
        .sort(),
    );
  expect(await bench.page.getByLabel('Project name').inputValue()).toBe('<img src=x>');
  expect((await bench.stored('documents')).map(({ name }) => name)).toEqual(['Persimmons']);

  await bench.game().evaluate(() => setTimeout(() => location.replace('about:blank')));
  await bench.page.getByText('tried to open another page').waitFor();
  // The browser has logged each refusal.
  world.problems = world.problems.filter(
    (problem) => !/Unsafe attempt|Blocked opening|Content Security Policy|Refused to connect/.test(problem),
  );
});

test('two tabs never write over each other, and a project can be named, copied, deleted and brought back', async () => {
  const context = await profile();
  const first = await (await open(SIMPLE, context)).ready();
  await first.page.getByLabel('Project name').fill('내 게임');
  await first.saved();
  const second = await (await open(first.page.url(), context)).ready();
  await first.replace('speed: 2', 'speed: 5');
  await first.saved();
  // Going to a tab takes up the other's changes, so this one is changed without the focus.
  await second.editor.evaluate((element) =>
    element.cmTile.view.dispatch({ changes: { from: 0, insert: '// second\n' } }),
  );
  await second.page.getByText('now saved as a copy').waitFor();
  const summary = ({ name, sources }) => [
    name,
    /speed: 5/.test(sources.files['game.ts']),
    /second/.test(sources.files['game.ts']),
  ];
  expect((await first.stored('documents')).map(summary)).toEqual([
    ['내 게임', true, false],
    ['내 게임 (copy)', false, true],
  ]);

  await first.link('Projects and examples').click();
  const row = (name) => first.page.getByRole('listitem', { name, exact: true });
  await row('내 게임').getByRole('button', { name: 'Copy' }).click();
  await row('내 게임 (copy)').nth(1).waitFor();
  await row('내 게임').getByRole('button', { name: 'Delete' }).click();
  await row('내 게임').getByRole('button', { name: 'Undo' }).waitFor();
  await first.page.reload();
  await first.page.getByText('Deleted projects').click();
  await row('내 게임').getByRole('button', { name: 'Undo' }).click();
  await first.link('내 게임').waitFor();

  await first.page.goto(`${world.address}#/settings`);
  const backup = await first.download(() => first.page.getByRole('button', { name: /^(Save|Export)/ }).click());
  const elsewhere = await open('#/settings');
  await elsewhere.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backup) });
  await expect.poll(async () => (await elsewhere.stored('documents')).length).toBe(3);
  await elsewhere.page.goto(`${world.address}#/code?show=projects`);
  await elsewhere.link('내 게임').click();
  expect(await (await elsewhere.ready()).code()).toContain('speed: 5');
});

test('the editor completes, imports and explains names, and a type error does not stop the game', async () => {
  const bench = await (await open(SIMPLE, await profile({ hasTypes: true, locale: 'ko' }))).ready();
  const { page } = bench;
  await bench.replace('x: 0, cars', 'x: 7 as string, cars');
  await page.locator('.problems [data-kind=type]').first().waitFor();
  expect(await bench.problems.innerText()).toMatch(/타입 game\.ts 12번 줄 .*'number' 형식을 'string' 형식으로/);
  await bench.button('상태').click();
  await page.getByText('x: 7', { exact: true }).waitFor();

  await bench.replace('7 as string', ' ');
  await page.keyboard.type('smooths');
  await page.getByRole('option', { name: 'smoothstep' }).dispatchEvent('mousedown');
  await expect.poll(bench.code).toMatch(/^import {[^}]*smoothstep[^}]*} from 'oraksil'/);
  await page.keyboard.press('F1');
  await page.locator('.type-docs', { hasText: 'smoothstep(ratio: number): number' }).waitFor();
});

test('a text sprite is painted with the mouse or the keyboard, and files are made, renamed and deleted', async () => {
  const bench = await (await open(linkTo(gameWith({ top: 'pixels(`\n  ...\n  ...`);' })))).ready();
  const { page } = bench;
  await page.locator('.sprite-picture').first().click();
  await bench.button('r red').click();
  const box = await page.locator('.painter canvas').boundingBox();
  await page.mouse.move(box.x + 5, box.y + 5);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 5, box.y + 5);
  await page.mouse.up();
  for (const key of ['ArrowDown', 'ArrowRight', 'g']) await page.locator('.painter canvas').press(key);
  await bench.button('Wider').click();
  await page.keyboard.press('Escape');
  expect(await bench.code()).toContain('pixels(`\n  rrr.\n  .g..`);');

  const name = async (button, text) => {
    await bench.button(button).click();
    await page.getByLabel('File name').fill(text);
    await page.keyboard.press('Enter');
  };
  await name('New file', 'GAME');
  expect(await bench.alert()).toBe('There is already a file called GAME.ts.');
  await page.keyboard.press('Escape');
  await name('New file', '적');
  await bench.button('적.ts').waitFor();
  await page.keyboard.insertText('export const START = 41;');
  await name('Rename', 'start');
  await bench.openFile('game.ts');
  await bench.replace('return { x: 0', 'return { x: START');
  await bench.replace('\nexport const game', "import { START } from './start.ts';\nexport const game");
  await bench.expectState('x', 41);
  await bench.openFile('start.ts');
  await bench.button('Delete').click();
  await bench.problems.getByText('There is no file called').waitFor();
  await bench.button('Undo').click();
  await bench.problems.getByText('No problems').waitFor();
});
