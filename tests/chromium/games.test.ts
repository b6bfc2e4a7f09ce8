import { openReplay, Run, readReplay, verifyReplay } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { PHONE, useArcade } from '../support/arcade.ts';
import { fingersOn, gamepadOn } from '../support/devices.ts';
import { IDS, MODES } from '../support/five.ts';

const arcade = useArcade();

/** The replay verifies in Node, and the inputs that it holds took the game somewhere that idling would not. */
function expectRealRun(game, text, channels) {
  const replay = readReplay(text);
  expect([replay.result.outcome, verifyReplay(game, replay).verified]).toEqual([
    expect.stringMatching(/won|lost/),
    true,
  ]);
  const used = Object.keys(game.channels).filter((_, lane) => replay.tape.rows.some((row) => row[lane] !== 0));
  expect(used).toEqual(expect.arrayContaining(channels));
  const [played, idle] = [openReplay(game, replay), new Run(game, replay.conditions)];
  let hasMoved = false;
  while (!hasMoved && played.advance()) {
    idle.step();
    hasMoved = String(game.observe(played.state)) !== String(game.observe(idle.state));
  }
  expect(hasMoved).toBe(true);
}

const channelsOf = (game, mode) => game.modes[mode].channels ?? Object.keys(game.channels);

/** In a mode for several, the arrows are the second player's. */
const SOLO_MODES = MODES.filter(({ game, mode }) => new Run(game, { mode }).players === 1);

describe.each(SOLO_MODES)('$id $mode', ({ id, mode, game }) => {
  test('keys start it, move the player and reach a result, and its replay verifies in Node', async () => {
    const tab = await arcade.open(`#/play/${id}?mode=${mode}&seed=1`, await arcade.profile({ hasSound: true }));
    const { keyboard } = tab.page;
    await tab.ready();
    await keyboard.press('Enter');
    for (const key of ['ArrowRight', 'ArrowDown', 'Space', 'ArrowLeft', 'ArrowUp', 'KeyX', 'KeyC']) {
      await keyboard.down(key);
      await tab.frames(1, 100);
      await keyboard.up(key);
    }
    await keyboard.down('ArrowRight');
    // A wall stops Classic's runner for ever, unless it jumps.
    for (let hop = 0; hop < 60 && id === 'runner' && (await tab.page.locator('.card').count()) === 0; hop++) {
      await keyboard.press('Space');
      await tab.frames(8, 100);
    }
    await tab.toResult();
    await keyboard.up('ArrowRight');
    expectRealRun(game, await tab.savedReplay(), channelsOf(game, mode));
  });
});

describe.each(MODES.filter(({ mode }) => mode === 'arcade'))('$id', ({ id, game }) => {
  const channels = channelsOf(game, 'arcade');

  test('is played by touch alone on a phone, and the page never scrolls, zooms or selects', async () => {
    const tab = await arcade.open(`#/play/${id}?seed=1`, await arcade.profile(PHONE));
    const { page } = tab;
    await tab.ready();
    await tab.button('Start').tap();
    const fingers = await fingersOn(tab);
    const pad = page.locator('[data-pad]');
    const { x, y, width, height } = await ((await pad.count()) > 0 ? pad : page.locator('.playfield')).boundingBox();
    const [left, top] = [x + width / 2, y + height / 2];
    const buttons = await Promise.all(
      (await page.locator('[data-action]').all()).map((button) => button.boundingBox()),
    );
    for (const box of [{ x, y, width, height }, ...buttons]) {
      expect(box.x >= 0 && box.x + box.width <= 390 && box.y + box.height <= 844 && box.height >= 44).toBe(true);
    }
    for (const [index, [dx, dy]] of [
      [45, 0],
      [0, 45],
      [-45, 0],
      [0, -45],
    ].entries()) {
      const second = buttons[index] ? [{ x: buttons[index].x + 40, y: buttons[index].y + 40 }] : [];
      await fingers.drag({ x: left, y: top }, { x: left + dx, y: top + dy }, second);
    }
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())])).toEqual([
      0,
      0,
      1,
      '',
    ]);
    await tab.toResult();
    await tab.button('Challenge a friend').tap();
    expectRealRun(game, await tab.download(() => tab.button('Save replay').tap()), channels);
  });

  test('is played by gamepad alone, from the home page to a retry', async () => {
    const tab = await arcade.open(
      '',
      await arcade.profile({ viewport: { width: 1000, height: 600 }, reducedMotion: 'reduce', seed: 1 }),
    );
    const pad = await gamepadOn(tab);
    await tab.page.locator('.cabinet').first().waitFor();
    for (let step = IDS.indexOf(id); step > 0; step--) await pad.press('right');
    await pad.press('a');
    await tab.ready();
    for (const button of ['right', 'down', 'a', 'left', 'up', 'b', 'x', 'start']) await pad.press(button, 100);
    await tab.heading('Paused').waitFor();
    await pad.press('a');
    await tab.toResult();
    await pad.press('a');
    expect(await tab.page.locator('.card').count()).toBe(0);
    expectRealRun(game, (await tab.stored('runs')).find(({ open }) => !open).replay, channels);
  });
});
