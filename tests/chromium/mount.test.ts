import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PHONE, useArcade } from '../support/arcade.ts';
import { ROOT } from '../support/command.ts';
import { gamepadOn } from '../support/devices.ts';

/** Runs in the page: a game that counts what it is given, and that ends after ten seconds. */
function defineWalker({ defineGame, defineView, pixels, colours }) {
  return (step = () => {}, controls = {}) => {
    const game = defineGame({
      id: 'walker',
      size: { width: 200, height: 100 },
      channels: { move: 'stick', jump: 'button' },
      events: ['jumped'],
      modes: { arcade: { revision: 1, tuning: { speed: 1 } } },
      start: () => ({ x: 0, y: 0, ticks: 0 }),
      step(state, tick) {
        state.x += tick.input.move.x * tick.tuning.speed;
        state.y += tick.input.move.y;
        state.ticks++;
        if (tick.pressed('jump')) tick.emit('jumped');
        step(state, tick);
      },
      status: ({ x, ticks }) => ({ score: x, outcome: ticks < 600 ? 'playing' : 'won' }),
    });
    return defineView(game, {
      art: { dot: pixels('rg bw') },
      controls,
      sounds: { jumped: { frequency: 440 } },
      draw(screen, state) {
        screen.sprite('dot', state, { scale: 10 });
        screen.text('Hello 안녕', { x: 30, y: 30 }, { colour: colours.yellow });
      },
    });
  };
}

const TEXT = '<p>Some ordinary text, which goes on for a while.</p>'.repeat(40);
const pages = {
  '/docs/': { body: /```html\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/mounting.md'), 'utf8'))[1] },
  '/docs/article': {
    body: `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><input><div id="a" style="width: 300px"></div><div id="b" style="width: 300px"></div>${TEXT}
      <script type="module">import * as oraksil from './oraksil/oraksil.js'; Object.assign(window, oraksil, { walker: (${defineWalker})(oraksil) });</script>`,
  },
};
const arcade = useArcade({ '/docs/oraksil/': join(ROOT, 'dist/web') }, { pages });

async function article(profile = {}, script = undefined) {
  const tab = await arcade.open(`${arcade.server.origin}/docs/article`, await arcade.profile(profile, script));
  await tab.page.waitForFunction(() => window.walker, undefined, { polling: 20 });
  return tab;
}

async function withTwoGames(profile = {}) {
  const tab = await article(profile);
  await tab.page.evaluate(async () => {
    window.games = await Promise.all([a, b].map((parent) => mountGame(walker(), parent)));
  });
  await tab.frames(1);
  return Object.assign(tab, {
    places: () => tab.page.evaluate(() => games.map(({ run }) => [run.state.x, run.state.y])),
  });
}

async function hold(tab, key) {
  await tab.page.keyboard.down(key);
  await tab.frames(1, 100);
  await tab.page.keyboard.up(key);
}

const scrolled = (tab) => expect.poll(() => tab.page.evaluate(() => scrollY));

test("the manual's plain page waits for a click, plays, gives its result and plays again", async () => {
  const tab = await arcade.open(`${arcade.server.origin}/docs/`);
  const game = tab.page.getByRole('application', { name: 'coins' });
  await game.waitFor();
  await tab.frames(200, 100);
  expect(await tab.page.locator('#result').textContent()).toBe('');
  await game.click();
  await tab.page.keyboard.down('ArrowRight');
  await tab.frames(102, 100);
  await tab.page.keyboard.up('ArrowRight');
  expect(await tab.page.locator('#result').textContent()).toMatch(/^Coins: [1-9]/);
  await tab.button('Play again').click();
  await tab.frames(102, 100);
  expect(await tab.page.locator('#result').textContent()).toBe('Coins: 0');
});

describe('two games in a page of text', () => {
  test('each takes keys and gamepads only while it has the focus, and lets go of them when it loses it', async () => {
    const tab = await withTwoGames();
    await tab.page.locator('input').pressSequentially('wasd ');
    await tab.page.keyboard.press('Tab');
    await hold(tab, 'ArrowRight');
    await tab.page.keyboard.down('ArrowRight');
    await tab.page.locator('#b canvas').click();
    await hold(tab, 'ArrowDown');
    await (await gamepadOn(tab)).press('left', 100);
    expect([await tab.places(), await tab.page.locator('input').inputValue()]).toEqual([
      [
        [6, 0],
        [-6, 6],
      ],
      'wasd ',
    ]);
    expect(await tab.page.evaluate(() => scrollY)).toBe(0);
  });

  test('the page scrolls by the wheel over a game, and by keys once no game has the focus', async () => {
    const tab = await withTwoGames();
    await tab.page.locator('#a canvas').click();
    await tab.page.mouse.wheel(0, 50);
    await scrolled(tab).toBe(50);
    await tab.page.locator('p').first().click();
    await hold(tab, 'ArrowDown');
    await scrolled(tab).toBeGreaterThan(50);
    expect(await tab.places()).toEqual([
      [0, 0],
      [0, 0],
    ]);
  });

  test('both are painted, and the page gains no style sheet and keeps its look and its address', async () => {
    const tab = await withTwoGames();
    const found = await tab.page.evaluate(async () => {
      await harness.frames(1, 20);
      const colourAt = (canvas) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(canvas, -2, -2);
        return [...context.getImageData(0, 0, 1, 1).data];
      };
      return {
        colours: [...document.querySelectorAll('canvas')].map(colourAt),
        heights: [a.offsetHeight, b.offsetHeight],
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        page: [getComputedStyle(document.body).margin, location.hash, document.body.lastElementChild.tagName],
      };
    });
    const red = [0xe4, 0x3b, 0x44, 255];
    expect(found).toEqual({ colours: [red, red], heights: [150, 150], sheets: 0, page: ['8px', '', 'SCRIPT'] });
  });

  test('on a phone each has a pad under it, and a finger on a playfield scrolls the page', async () => {
    const tab = await withTwoGames(PHONE);
    const protocol = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, ...touchPoints) => protocol.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [picture, arm] = await Promise.all(
      ['#b canvas', '#b .right'].map((name) => tab.page.locator(name).boundingBox()),
    );
    expect(arm.y).toBeGreaterThan(picture.y + picture.height);
    await touch('touchStart', { x: arm.x + arm.width / 2, y: arm.y + arm.height / 2 });
    await tab.frames(1, 100);
    await touch('touchEnd');
    expect(await tab.places()).toEqual([
      [0, 0],
      [6, 0],
    ]);
    await touch('touchStart', { x: 100, y: picture.y + 140 });
    for (const up of [110, 70, 30]) await touch('touchMove', { x: 100, y: picture.y + up });
    await touch('touchEnd');
    await scrolled(tab).toBeGreaterThan(0);
  });
});

test('a game can be paused, rewound, taken over, retuned and replayed, and says what happens', async () => {
  const tab = await article();
  const log = await tab.page.evaluate(async () => {
    const log = [];
    const right = () => () => [{ move: { x: 1, y: 0 }, jump: true }];
    const game = await mountGame(walker(), a, { inputs: right, seed: 7 });
    for (const name of ['pause', 'resume']) game.on(name, () => log.push(name));
    game.on('event', ({ name }) => log.push(name));
    game.on('end', ({ score }) => log.push(`end ${score}`));
    const play = async (frames) => {
      await harness.frames(1, 0, false);
      await harness.frames(frames, 100, false);
      log.push([game.run.now, game.run.state.x]);
    };
    await play(2);
    game.pause();
    await play(2);
    game.seek(3);
    game.takeOver(() => () => [{ move: { x: -1, y: 0 } }]);
    game.resume();
    await play(1);
    game.replace(walker(), { speed: 2 });
    await play(0);
    game.restart({ inputs: replayOf(game.run) });
    await play(5);
    return [...log, game.run.conditions.seed];
  });
  expect(log).toEqual([
    'jumped',
    [12, 12],
    'pause',
    [12, 12],
    'resume',
    [9, -3],
    [9, -6],
    'jumped',
    'end -6',
    [9, -6],
    7,
  ]);
});

test('an error in the rules pauses the game and is reported once, and a bad mount leaves nothing behind', async () => {
  const tab = await article();
  const found = await tab.page.evaluate(async () => {
    const errors = [];
    const game = await mountGame(
      walker((state) => state.ticks === 3 && state.missing.x),
      a,
    );
    game.on('error', (error) => errors.push(error.name));
    await harness.frames(5, 100);
    const attempts = [mountGame(walker(), null), mountGame(walker(), b, { mode: 'nope' })];
    const messages = await Promise.all(attempts.map((mounting) => mounting.catch(({ message }) => message)));
    return [errors, game.isPaused, game.run.now, b.childElementCount, ...messages];
  });
  expect(found).toEqual([
    ['TypeError'],
    true,
    3,
    0,
    expect.stringMatching(/no element/),
    expect.stringMatching(/"nope"/),
  ]);
});

test('a game fits inside an element that has a height', async () => {
  const tab = await article();
  await tab.page.evaluate(() =>
    mountGame(walker(), Object.assign(a, { style: 'width: 600px; height: 100px' })).then(() => {}),
  );
  expect(await tab.page.locator('canvas').boundingBox()).toMatchObject({ x: 208, width: 200, height: 100 });
});

test('mounting and destroying a game 100 times leaves no context, sound, frame, listener, node or memory behind', async () => {
  const watch = () => {
    Object.assign(window, { contexts: new Set(), speakers: new Set() });
    const real = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = real.call(this, kind, ...rest);
      if (kind.startsWith('webgl') && context) contexts.add(context);
      return context;
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        speakers.add(this);
      }
      close() {
        speakers.delete(this);
        return super.close();
      }
    };
  };
  const tab = await article({ hasSound: true }, watch);
  await tab.page.locator('p').first().click();
  const protocol = await tab.page.context().newCDPSession(tab.page);
  const measureAfter = async (mounts) => {
    const counts = await tab.page.evaluate(async (count) => {
      window.view ??= walker();
      for (let left = count; left > 0; left--) {
        const game = await mountGame(view, a, { touchControls: true });
        game.element.focus();
        game.element.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' }));
        await harness.frames(2, 100, false);
        if (game.run.now !== 6 || speakers.size === 0) throw new Error('It did not play.');
        game.destroy();
      }
      for (const context of contexts) if (context.isContextLost()) contexts.delete(context);
      return {
        contexts: contexts.size,
        speakers: speakers.size,
        frames: harness.waitingFrames(),
        children: a.childElementCount,
      };
    }, mounts);
    for (let pass = 0; pass < 3; pass++) await protocol.send('HeapProfiler.collectGarbage');
    const { jsEventListeners, nodes } = await protocol.send('Memory.getDOMCounters');
    return { ...counts, jsEventListeners, nodes, heap: (await protocol.send('Runtime.getHeapUsage')).usedSize };
  };
  const [before, after] = [await measureAfter(10), await measureAfter(100)];
  expect(after, JSON.stringify([before, after])).toMatchObject({ contexts: 0, speakers: 0, frames: 0, children: 0 });
  // Compiled code grows a little. A leak of one renderer for each mount would be many megabytes.
  expect(after.heap - before.heap, JSON.stringify([before, after])).toBeLessThan(1_000_000);
  for (const count of ['jsEventListeners', 'nodes']) expect(after[count] - before[count], count).toBeLessThan(20);
}, 600_000);

test("only a player's own new ticks tell of a save, and keepSave keeps it without losing another", async () => {
  const tab = await article();
  const seen = await tab.page.evaluate(async () => {
    const progress = defineSave((save) => (save.ticks > 0 ? save : undefined));
    const counting = () => {
      const view = walker((state, tick) => progress.write(tick, { ticks: state.ticks }));
      const start = (setup) => ({ x: 0, y: 0, ticks: 0, ...progress.read(setup) });
      return { ...view, game: { ...view.game, start } };
    };
    const game = await mountGame(counting(), a, { paused: true, save: { ticks: 10 } });
    const told = [];
    game.on('save', ({ ticks }) => told.push(ticks));
    const stepAfter = (action) => [action(), game.step()];
    stepAfter(() => game.step());
    const replay = replayOf(game.run);
    stepAfter(() => game.seek(1));
    stepAfter(() => game.replace(counting()));
    stepAfter(() => game.takeOver('bot'));
    stepAfter(() => game.restart({ inputs: replay }));
    stepAfter(() => game.takeOver());
    stepAfter(() => game.restart({ ghost: replay }));
    stepAfter(() => game.restart({ ghost: undefined }));

    const problems = [];
    const stored = () => [localStorage.walker, localStorage['walker:previous']];
    localStorage.walker = '{"old":true}';
    const isContinued = [keepSave(game, 'walker', (error) => problems.push(error.message))];
    game.step();
    const afterUnfit = stored();
    const second = await mountGame(counting(), b, { paused: true });
    isContinued.push(keepSave(second, 'walker'), second.isPaused);
    second.step();
    const afterContinuing = stored();
    second.restart({ save: null });
    second.step();
    return { told, problems, isContinued, stored: [afterUnfit, afterContinuing, stored()] };
  });
  expect(seen).toEqual({
    told: [11, 12, 13, 14, 15],
    problems: [expect.stringMatching(/does not fit/)],
    isContinued: [false, true, true],
    stored: [
      ['{"ticks":15}', '{"old":true}'],
      ['{"ticks":16}', '{"old":true}'],
      ['{"ticks":1}', '{"ticks":16}'],
    ],
  });
});
