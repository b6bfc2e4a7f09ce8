// The workshop keeps what is typed into it, and names mistakes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { markovChain } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { PHONE, useArcade } from '../support/arcade.ts';
import { ROOT } from '../support/command.ts';

const arcade = useArcade();
const TERRAIN = '#/workshop/racer?bench=terrain';
const MOTION = '#/workshop/racer?bench=motion';
const BULLETS = '#/workshop/racer?bench=bullets';
const TUNING = '#/workshop/racer?mode=classic';

async function open(route, context = undefined) {
  const tab = await arcade.open(route, context);
  const field = (name) => tab.page.getByLabel(name, { exact: true }).and(tab.page.locator('input, textarea'));
  return {
    ...tab,
    field,
    shows: (name, value) => expect.poll(() => field(name).inputValue()).toBe(value),
    says: (text) => tab.page.getByText(text).waitFor(),
    /** Edits the stored drafts of a bench, as if they had been made for another version of the game, and reloads. */
    async restore(bench, pattern, replacement) {
      await tab.page.evaluate(
        ([name, from, to]) => {
          const key = Object.keys(localStorage).find((other) => other.includes(name) && other.endsWith(']'));
          localStorage[key] = localStorage[key].replace(from, to);
        },
        [bench, pattern, replacement],
      );
      await tab.page.reload();
    },
  };
}

describe.each([
  ['Terrain', TERRAIN, 'Chance of 1 after 0', '0.5', '-0.2x', 'Chance of 2 after 1', '0.3', '0.25'],
  ['Motion', MOTION, 'speed of row 2', '4', ' 1,5', 'dx of row 1', '0', '0.25'],
  ['Bullets', BULLETS, 'BulletML', undefined, '<bulletml>반쯤', 'Rank', '0.5', '0.25'],
  ['Game', TUNING, 'steering', '5', '8', 'lives', '5', '7'],
])('the %s bench', (bench, route, name, known, typed, otherName, otherOriginal, otherTyped) => {
  test('keeps its draft through another tab of the workshop and a reload, and undoes a Reset', async () => {
    const tab = await open(route);
    const original = known ?? (await tab.field(name).inputValue());
    await tab.field(name).fill(typed);
    await tab.link(bench === 'Motion' ? 'Terrain' : 'Motion').click();
    await tab.field(name).waitFor({ state: 'detached' });
    await tab.link(bench).click();
    await tab.shows(name, typed);
    await tab.page.reload();
    await tab.shows(name, typed);
    await tab.button('Reset').click();
    await tab.shows(name, original);
    await tab.page.reload();
    await tab.button('Undo').click();
    await tab.shows(name, typed);
    await tab.button('Redo').click();
    await tab.shows(name, original);
  });

  test('is the same in two browser tabs, so that neither loses work', async () => {
    const context = await arcade.profile();
    const [first, second] = [await open(route, context), await open(route, context)];
    await second.shows(otherName, otherOriginal);
    await first.field(name).fill(typed);
    await second.shows(name, typed);
    await second.field(otherName).fill(otherTyped);
    await first.shows(otherName, otherTyped);
    await first.shows(name, typed);
  });
});

test('each game and each mode has its own draft, and the chosen mode is kept', async () => {
  const tab = await open('#/workshop/racer');
  await tab.button('Classic').click();
  await tab.button('Classic').and(tab.page.locator('[aria-pressed="true"]')).waitFor();
  await tab.field('lives').fill('7');
  await tab.link('Motion').click();
  await tab.field('speed of row 1').fill('9');
  await tab.link('Game').click();
  expect(await tab.button('Classic').getAttribute('aria-pressed')).toBe('true');
  await tab.button('Arcade').click();
  await tab.shows('lives', '3');
  await tab.page.goto(`${arcade.address}#/workshop/maze?bench=motion`);
  await tab.shows('speed of row 1', '4');
});

test('removing a row is undone by itself, and typing in one cell all at once', async () => {
  const tab = await open(MOTION);
  await tab.field('duration of row 2').pressSequentially('12');
  const typed = await tab.field('duration of row 2').inputValue();
  await tab.button('Remove row 2').click();
  await tab.button('Undo').click();
  await tab.shows('duration of row 2', typed);
  await tab.button('Undo').click();
  await tab.shows('duration of row 2', '160');
  expect(await tab.button('Undo').getAttribute('aria-disabled')).toBe('true');
});

test("a tab that missed another tab's work sets that work aside", async () => {
  const context = await arcade.profile({}, () =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  const [first, second] = [await open(MOTION, context), await open(MOTION, context)];
  await second.shows('dx of row 1', '0');
  await first.field('dx of row 1').fill('77');
  await expect.poll(() => second.page.evaluate(() => JSON.stringify(localStorage))).toContain('77');
  await second.field('dy of row 1').fill('88');
  expect(await second.field('Another draft').inputValue()).toContain('dx: 77');
});

test("a link's tuning never replaces a draft, even once it is changed", async () => {
  const context = await arcade.profile();
  const mine = await open(TUNING, context);
  await mine.field('steering').fill('8');
  await mine.page.close();
  const linked = await open(`${TUNING}&tune.lives=9`, context);
  await linked.says('Your own draft is kept');
  await linked.shows('steering', '5');
  await linked.button('Back to my draft').click();
  await linked.shows('steering', '8');
  await linked.shows('lives', '5');

  const edited = await open(`${TUNING}&tune.lives=9`, context);
  await edited.field('steering').fill('2');
  await edited.page.reload();
  await edited.shows('steering', '2');
  await edited.shows('lives', '9');
  await edited.shows('Another draft', '{ steering: 8 }');
  await edited.button('Use this draft').click();
  await edited.shows('steering', '8');
  await edited.shows('Another draft', '{ lives: 9, steering: 2 }');
});

describe('a draft from before the game was edited', () => {
  test('is offered and not applied, and outlasts other edits', async () => {
    const tab = await open(MOTION);
    await tab.field('speed of row 1').fill('9');
    await tab.restore('motion', /"base":\d+/, '"base":1');
    await tab.says('has changed since you made this draft');
    await tab.shows('speed of row 1', '4');
    await tab.field('dx of row 1').fill('2');
    await tab.button('Discard it').click();
    await tab.button('Undo').click();
    await tab.button('Use this draft').click();
    await tab.shows('speed of row 1', '9');
    expect(await tab.field('Another draft').inputValue()).toContain('dx: 2');
  });

  test.each([
    ['other states', TERRAIN, 'terrain', 'Chance of 1 after 0', '0.123', '"states":[0', '"states":[9', '0.5'],
    ['a value that is gone', TUNING, 'tuning', 'steering', '8', 'steering', 'rudder', '5'],
    ['a value out of range', TUNING, 'tuning', 'steering', '8', ':8', ':888', '5'],
    ['damage', MOTION, 'motion', 'speed of row 1', '789', /.$/, '', '4'],
  ])('is shown but cannot be used, if it has %s', async (_, route, bench, name, typed, from, to, original) => {
    const tab = await open(route);
    await tab.field(name).fill(typed);
    await tab.restore(bench, from, to);
    await tab.says('no longer fits');
    await tab.shows(name, original);
    expect(await tab.field('Another draft').inputValue()).toContain(typed);
    expect(await tab.button('Use this draft').count()).toBe(0);
  });

  test('is not mentioned once the game has the same values', async () => {
    const tab = await open(TUNING);
    await tab.field('steering').fill('8');
    await tab.restore('tuning', /"base":\d+,"value":{"steering":8/, '"base":1,"value":{"steering":5');
    await tab.shows('steering', '5');
    expect(await tab.field('Another draft').count()).toBe(0);
  });
});

test.each([
  [
    'refused',
    `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
  ],
  ['full', `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`],
])('when storage is %s, a draft is kept in memory, and the page says so', async (_, script) => {
  const tab = await open(MOTION, await arcade.profile({}, script));
  await tab.field('speed of row 1').fill('9');
  await tab.link('Terrain').click();
  await tab.says('Transition matrix');
  await tab.link('Motion').click();
  await tab.shows('speed of row 1', '9');
  await tab.says('last only until you reload');
  await tab.button('Undo').click();
  await tab.shows('speed of row 1', '4');
});

test.each([
  [
    MOTION,
    'duration of row 2',
    { 0: 'from 1 to 3600', '-5': 'from 1 to 3600', 99999: 'from 1 to 3600', 1.5: 'whole', '': 'empty' },
  ],
  [MOTION, 'speed of row 2', { fast: 'not a number', '1,5': 'comma', '1e999': 'from -1000000 to', '': 'empty' }],
  [MOTION, 'turn of row 1', { '-': 'not a number', '0x10': 'not a number', Infinity: 'not a number' }],
  [TERRAIN, 'Chance of 1 after 0', { '-0.1': 'from 0 to 1', 2: 'from 0 to 1', '50%': 'not a number', ' ': 'empty' }],
])('at %s, a mistake in "%s" is kept, marked and explained', async (route, name, mistakes) => {
  const tab = await open(route);
  const right = await tab.field(name).inputValue();
  for (const [typed, reason] of Object.entries(mistakes)) {
    await tab.field(name).fill(typed);
    const marked = await tab.page.locator('[aria-invalid="true"]').evaluate((cell) => ({
      name: cell.ariaLabel,
      value: cell.value,
      border: getComputedStyle(cell).borderStyle,
      message: document.getElementById(cell.getAttribute('aria-describedby')).textContent,
    }));
    expect(marked).toEqual({ name, value: typed, border: 'dashed', message: expect.stringContaining(reason) });
  }
  await tab.button('Copy as code').click();
  await tab.says('Nothing was copied');
  await tab.field(name).fill(right);
  expect(await tab.page.locator('[aria-invalid="true"], [role="alert"]').count()).toBe(0);
});

test('spaces, full-width digits and a minus sign from a document are read as they look', async () => {
  const tab = await open(MOTION);
  await tab.field('dx of row 3').fill(' −１．５ ');
  await tab.button('Copy as code').click();
  expect(await tab.page.locator('.copied').inputValue()).toContain('{ dx: -1.5, dy: 1, speed: 3, duration: 60 }');
});

test.each([
  ['racer', 0, [0, 1], [0.4, 0.5]],
  ['runner', 16, [16, 17], undefined],
])('the matrix of %s is copied as code that builds the edited chain', async (game, from, [one, other], chances) => {
  const tab = await open(`#/workshop/${game}?bench=terrain`);
  const cell = (to) => tab.field(`Chance of ${to} after ${from}`);
  const before = [Number(await cell(one).inputValue()), Number(await cell(other).inputValue())];
  expect(before[0]).not.toBe(before[1]);
  await cell(one).fill(String(before[1]));
  await cell(other).fill(String(before[0]));
  await tab.button('Copy as code').click();
  const chain = runInNewContext(await tab.page.locator('.copied').inputValue(), { markovChain });
  expect([chain.chance(from, other), chain.chance(from, one)]).toEqual(chances ?? before);
});

test.each([320, 390, 800, 1600])('at a width of %i, every motion cell shows all of -0.125', async (width) => {
  const tab = await open(MOTION, await arcade.profile({ ...PHONE, viewport: { width, height: 800 } }));
  const cells = tab.page.getByLabel(/^\w+ of row 1$/).and(tab.page.locator('input'));
  await cells.first().waitFor();
  for (const cell of await cells.all()) await cell.fill('-0.125');
  const cut = await cells.evaluateAll((all) =>
    all.map((cell) => cell.scrollWidth > cell.clientWidth || cell.getBoundingClientRect().right > innerWidth),
  );
  expect(cut).toEqual(Array(8).fill(false));
});

test('a pattern that does too much in each tick is stopped within a second of play, and says why', async () => {
  const tab = await open(BULLETS);
  await tab.ready();
  await tab.field('BulletML').fill(readFileSync(join(ROOT, 'tests/fixtures/limits/busy.xml'), 'utf8'));
  await tab.frames(20, 100);
  expect(await tab.alert()).toMatch(/too much work in each tick/);
  expect(await tab.page.getByRole('slider', { name: 'Timeline' }).getAttribute('aria-valuetext')).toBe('9 / 9');
});
