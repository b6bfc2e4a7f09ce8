// Games that are not the five built-in ones, in the arcade.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pixels, Run, readReplay, replayOf, verifyReplay, writeReplay } from 'oraksil';
import { PNG } from 'pngjs';
import { build, defaultClientConditions } from 'vite';
import { describe, expect, test } from 'vitest';
import { fromRgba } from '../../src/parts/sheets/packed.ts';
import { useArcade } from '../support/arcade.ts';
import { breakout } from '../support/breakout.ts';
import { climber } from '../support/climber.ts';
import { oraksil, ROOT, useFolder } from '../support/command.ts';
import { WITHOUT_WEBGL } from '../support/output.ts';
import { pong } from '../support/pong.ts';
import { HASH, IMAGE, pngOf } from '../support/sheet.ts';
import { backupOf, importBackup } from '../support/stored.ts';

const { path: folder, write } = useFolder();

/** A tenth of a second of silence, at 8,000 samples a second. */
function wav() {
  const header = Buffer.from(
    '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000',
    'hex',
  );
  return Buffer.concat([header, Buffer.alloc(800, 128)]);
}

const arcade = useArcade(async () => {
  write('깃발.png', pngOf(IMAGE));
  expect((await oraksil('import', write('깃발.json', `\ufeff${HASH.replaceAll('\n', '\r\n')}`))).code).toBe(0);
  const alias = { 'imported-sheet': join(folder, '깃발.ts'), 'oraksil/parts': join(ROOT, 'src/parts/index.ts') };
  const outDir = join(folder, 'site');
  const resolve = { alias, conditions: ['source', ...defaultClientConditions] };
  await build({
    root: join(ROOT, 'tests/support/makers'),
    configFile: false,
    base: './',
    logLevel: 'error',
    resolve,
    build: { outDir, assetsInlineLimit: 0 },
  });
  writeFileSync(join(outDir, 'beep.wav'), wav());
  return { '/makers/': outDir };
});

async function start(game, context = undefined, search = '') {
  const tab = await arcade.open(`${search}#/play/${game}?seed=5`, context);
  await tab.ready();
  await tab.button('Start').click();
  await tab.frames(1);
  return tab;
}

/** The canvas, read straight after a frame. */
async function pictureOf({ page }) {
  const url = await page.evaluate(async () => {
    for (let frame = 0; frame < 12; frame++) await harness.frames(1, 0);
    return document.querySelector('.playfield canvas').toDataURL();
  });
  const { width, height, data } = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
  return fromRgba(width, height, data);
}

describe.each([
  ['WebGL', undefined],
  ['the 2D canvas', WITHOUT_WEBGL],
])('on %s', (renderer, script) => {
  test('a trimmed, rotated frame and every other kind of draw command are drawn right, to the pixel', async () => {
    const tab = await start('sampler', await arcade.profile({}, script));
    expect(await tab.page.evaluate(() => document.querySelector('.playfield canvas').getContext('2d') !== null)).toBe(
      renderer !== 'WebGL',
    );
    await tab.page.evaluate(() => document.fonts.ready);
    await tab.frames(1, 999.99 / 60);
    await tab.button('Pause').click();
    const { width, data } = await pictureOf(tab);
    const cell = width / 12;
    const expected = pixels(`
      kkkkkgrkkkkk
      krrgkyyrkkrk
      kbkkkkkgkkgk
      rgkkkkkkkkkk
      bwbwbwbwbwbw`);
    const wrong = data
      .subarray(0, 5 * cell * width)
      .filter(
        (pixel, index) =>
          pixel !== expected.data[Math.floor(index / width / cell) * 12 + Math.floor((index % width) / cell)],
      );
    expect([wrong.length, data[Math.floor(5.5 * cell) * width]]).toEqual([0, pixels('o').data[0]]);
  });

  test("a character that is not one of the arcade's own is fetched and drawn", async () => {
    const tab = await start('sampler', await arcade.profile({}, script));
    // The arcade's two small fonts, and the one slice that has this character.
    await expect
      .poll(() => tab.page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').length))
      .toBe(3);
    await tab.page.evaluate(() => document.fonts.ready);
    const inked = async () => {
      const { width, data } = await pictureOf(tab);
      return data.filter((pixel) => pixel === pixels('i').data[0]).length / (width / 60) ** 2;
    };
    // Galmuri's bitmap of this syllable has that many pixels.
    await expect.poll(inked).toBe(53);
  });
});

test("a maker's audio file is decoded and played", async () => {
  const listen = () => {
    const real = AudioBufferSourceNode.prototype.start;
    window.loops = [];
    AudioBufferSourceNode.prototype.start = function (...given) {
      if (this.loop) loops.push(this.buffer.duration);
      return real.apply(this, given);
    };
  };
  const tab = await start('sampler', await arcade.profile({ hasSound: true }, listen));
  await expect.poll(() => tab.page.evaluate(() => loops)).toEqual([expect.closeTo(0.1, 2)]);
});

test('two players share the keyboard at Pong, and the result names the winner', async () => {
  const tab = await start('pong');
  await tab.page.keyboard.down('KeyW');
  await tab.page.keyboard.down('ArrowDown');
  await tab.toResult();
  const { verified, run } = verifyReplay(pong, readReplay(await tab.savedReplay()));
  expect([verified, run.state.paddles.map(({ y }) => y)]).toEqual([true, [0, 240]]);
  await tab.heading(`Player ${run.status.winner + 1} wins!`).waitFor();
});

test('the mouse plays Breakout', async () => {
  const tab = await start('breakout');
  const { x, y, width, height } = await tab.page.locator('.playfield').boundingBox();
  await tab.page.mouse.click(x + width / 8, y + height / 2);
  await tab.toResult();
  const { verified, run } = verifyReplay(breakout, readReplay(await tab.savedReplay()));
  expect([verified, run.state.bat.x, run.status.outcome]).toEqual([true, 10, 'lost']);
});

test('a level is locked until the one before is won, and then is one press away, with medals of its own', async () => {
  const context = await arcade.profile();
  expect(await (await arcade.open('#/play/breakout?level=two', context)).alert()).toMatch(/still locked/);
  const tab = await start('breakout', context);
  const { x, y, width, height } = await tab.page.locator('.playfield').boundingBox();
  // The same game beside the page says where the ball is.
  const twin = new Run(breakout, { seed: 5 });
  await tab.page.mouse.move(x + width / 2, y + height / 2);
  await tab.page.mouse.down();
  const aims = [];
  while (!twin.over) {
    aims.push(Math.round(Math.min(Math.max(twin.state.ball.x, 1), 399)));
    for (let tick = 0; tick < 6; tick++) twin.step({ aim: { x: aims.at(-1), y: 150, pressed: true } });
  }
  await tab.page.evaluate(
    async ([places, clientY]) => {
      for (const clientX of places) {
        document
          .querySelector('.playfield')
          .dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, pointerId: 1, bubbles: true }));
        await harness.frames(1, 100, false);
      }
    },
    [aims.map((aim) => x + (aim * width) / 400), y + height / 2],
  );
  await tab.page.mouse.up();
  await tab.toResult();
  expect(await tab.page.locator('.card .medals').getAttribute('aria-label')).toBe('3 of 3 medals');
  await tab.page.keyboard.press('Space');
  await tab.ready();
  expect(await tab.page.locator('.facts .tags').textContent()).toBe('Arcadetwo');
  expect(await tab.stored('progress', 'makers')).toEqual([1]);
});

test('the key that starts a run is not its first input', async () => {
  const tab = await arcade.open('#/play/catcher');
  await tab.ready();
  await tab.page.keyboard.press('ArrowLeft');
  await tab.toResult();
  expect(readReplay(await tab.savedReplay()).tape.starts).toEqual([]);
});

test('two apps on one origin keep separate data', async () => {
  const context = await arcade.profile();
  const first = await start('catcher', context, '?app=first');
  await first.toResult();
  const second = await arcade.open('?app=second#/game/catcher', context);
  await second.heading('Recent runs').waitFor();
  expect([(await first.stored('runs', 'first')).length, await second.page.locator('.runs').count()]).toEqual([1, 0]);
});

describe("a maker's mistake is explained on the page", () => {
  test('an exception in step, with the replay that causes it', async () => {
    const tab = await start('faulty');
    await tab.frames(2, 100);
    await tab.page.keyboard.press('ArrowLeft');
    await tab.frames(2, 100);
    expect(await tab.page.locator('.card').textContent()).toMatch(/RangeError: the basket fell off.*in tick 13/s);
    const { tape } = readReplay(await tab.download(() => tab.button('Save replay').click()));
    expect([tape.length, tape.starts]).toEqual([13, [12]]);
  });

  test('a NaN in the state', async () => {
    const tab = await start('faulty');
    await tab.page.keyboard.press('ArrowRight');
    await tab.frames(35, 100);
    expect(await tab.alert()).toMatch(/state\.basket\.x is NaN/);
  });

  test('a bad note', async () => {
    const tab = await start('tuneless', await arcade.profile({ hasSound: true }));
    expect(await tab.alert()).toMatch(/"E" is not a note/);
  });

  test('a rule that is not deterministic, in the workshop, with its tick and field', async () => {
    const tab = await arcade.open('#/workshop/dicey');
    await tab.ready();
    await tab.frames(2, 100);
    await tab.button('Check that it replays').click();
    await tab.page.getByText('differ at tick 7: state.basket.x is').waitFor();
    expect(await tab.page.getByRole('alert').count()).toBe(0);
  });

  test('a missing sprite', async () => {
    const tab = await start('artless');
    await tab.frames(2, 100);
    expect(await tab.alert()).toMatch(/no sprite called "apple". Choose one of: basket/);
  });

  test('a class in the state', async () => {
    expect(await (await arcade.open('#/play/classy')).alert()).toMatch(/must be plain data, but state\.ship is /);
  });
});

describe('saves', () => {
  const floors = async (tab) => (await tab.stored('saves', 'makers')).map(({ save }) => save.floor).sort();
  async function climb(tab, count = 1) {
    for (let floor = 0; floor < count; floor++) {
      await tab.page.keyboard.press('ArrowUp');
      await tab.frames(1, 100);
    }
  }
  async function choose(tab, name) {
    await tab.page.goto(`${arcade.address}#/`);
    await tab.page.getByRole('link', { name: /^Play climber/ }).click();
    await tab.button(name).click();
  }

  test('a save is continued, and neither a new game, another tab nor a replay takes it away', async () => {
    const context = await arcade.profile();
    const tab = await start('climber', context);
    await climb(tab, 2);
    await tab.page.keyboard.press('ArrowDown');
    await tab.toResult();
    await tab.link('Watch').click();
    await tab.ready();
    await tab.frames(5, 100);
    expect(await floors(tab)).toEqual([2]);

    const other = await arcade.open('#/play/climber', context);
    await other.button('Continue').click();
    await choose(tab, 'Continue');
    for (const [player, count] of [
      [tab, 1],
      [other, 2],
    ]) {
      await player.ready();
      await climb(player, count);
    }
    await tab.page.locator('.caveats', { hasText: 'From a save: not ranked' }).waitFor();
    expect(await floors(other)).toEqual([3, 4]);
    await climb(other);
    expect(await floors(other)).toEqual([3]);

    await tab.page.reload();
    await tab.button('Back to last save').waitFor();
    await tab.button('New game').click();
    await tab.heading('Paused').waitFor({ state: 'detached' });
    await tab.ready();
    await climb(tab);
    expect(await floors(tab)).toEqual([1, 3]);

    await tab.page.goto(`${arcade.address}#/game/climber`);
    await tab.button('Erase…').last().click();
    await tab.button('Erase this save permanently').click();
    await tab.page.goto(`${arcade.address}#/settings`);
    expect(JSON.parse(await tab.download(() => tab.button('Export').click())).saves).toMatchObject([
      { game: 'climber', save: { floor: 1 } },
    ]);
  });

  test('a save that does not fit, or that crashes the game, traps nobody, and a race writes no save', async () => {
    const entry = (id, at, save) => ({ id, at, game: 'climber', mode: 'arcade', save });
    const { tab } = await importBackup(
      arcade,
      backupOf([], { saves: [entry('a', 1, { floor: 2, bag: 7 }), entry('b', 2, { floor: 9 })] }),
    );
    await choose(tab, 'Continue');
    expect(await tab.alert()).toMatch(/does not fit/);
    await tab.link('Saved games (2)').click();
    await tab.link('Continue').click();
    await tab.ready();
    await climb(tab);
    await tab.button('New game').click();
    await tab.heading('The game hit an error').waitFor({ state: 'detached' });
    await tab.ready();
    await climb(tab);

    const rival = new Run(climber, { save: { floor: 3, bag: [] } });
    rival.step({ down: true });
    await tab.page.goto(`${arcade.address}#/replay/${writeReplay(replayOf(rival))}`);
    await tab.button('Race the ghost').click();
    await tab.ready();
    await climb(tab);
    await tab.page.keyboard.press('Escape');
    expect([await tab.page.locator('.card b').textContent(), await floors(tab)]).toEqual(['4', [1, 2, 9]]);
  });
});
