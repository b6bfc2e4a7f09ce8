import { AxeBuilder } from '@axe-core/playwright';
import { readReplay } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { writeBackup } from '../../src/arcade/storage/backup.ts';
import { PHONE, useArcade } from '../support/arcade.ts';
import { fingersOn, gamepadOn, middleOf } from '../support/devices.ts';
import { RACE, startRace } from '../support/racing.ts';

const arcade = useArcade();

/** The inputs of a paused run: one row for each change. */
async function inputsOf(tab) {
  await tab.heading('Paused').waitFor();
  const { tape } = readReplay((await tab.stored('runs')).sort((a, b) => b.at - a.at)[0].replay);
  return tape.rows.map((row) => row.join(''));
}

const tableOf = (tab, device) => tab.page.getByRole('group', { name: device, exact: true });
const rowOf = (tab, device, action) => tableOf(tab, device).getByRole('button', { name: new RegExp(`^${action} `) });
const messageOf = (tab, device) => tableOf(tab, device).locator('[aria-live]').textContent();
const cards = (tab) => tab.page.locator('.card').count();

describe('while a thumb steers', () => {
  async function steerLeft() {
    const tab = await arcade.open(RACE, await arcade.profile(PHONE));
    await tab.ready();
    await tab.button('Start').tap();
    const at = await middleOf(tab.page.locator('[data-pad] .left'));
    const thumb = await (await fingersOn(tab)).hold({ ...at });
    await tab.frames(2, 100);
    await tab.page.evaluate(() => {
      window.clicks = [];
      addEventListener('click', ({ target }) => clicks.push(target.ariaLabel ?? target.textContent), true);
    });
    return { tab, thumb, at };
  }

  test('a second finger pauses and uses the card, once for each tap, and the thumb then steers on', async () => {
    const { tab, thumb, at } = await steerLeft();
    await thumb.tap(tab.button('Pause'));
    expect(await inputsOf(tab)).toEqual(['1000']);
    await thumb.tap(tab.button('Restart'));
    await tab.frames(2, 100);
    await thumb.slide({ x: at.x + 100, y: at.y });
    await tab.frames(2, 100);
    await thumb.tap(tab.button('Pause'));
    expect((await inputsOf(tab)).at(-1)).toBe('0100');
    await thumb.tap(tab.link('Quit'));
    await tab.page.locator('.cabinets').waitFor();
    await thumb.lift();
    expect(await tab.page.evaluate(() => clicks)).toEqual(['Pause', 'Restart', 'Pause', 'Quit']);
  });

  test('a second finger goes to full screen', async () => {
    const { tab, thumb } = await steerLeft();
    await thumb.tap(tab.button('Full screen'));
    await expect.poll(() => tab.page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
  });

  test('a finger that slips off Pause presses nothing, and a lone finger afterwards presses once', async () => {
    const { tab, thumb } = await steerLeft();
    await thumb.tap(tab.button('Pause'), { x: 200, y: 300 });
    await thumb.lift();
    expect(await cards(tab)).toBe(0);
    await tab.button('Pause').tap();
    await tab.heading('Paused').waitFor();
    expect(await tab.page.evaluate(() => clicks.length)).toBe(1);
  });
});

describe('keys', () => {
  async function choose(tab, action, key) {
    await rowOf(tab, 'Keyboard', action).click();
    await tab.page.keyboard.press(key);
    return messageOf(tab, 'Keyboard');
  }

  test.each(['Control', 'Alt'])(
    '%s can be held for an action while the arrows steer and Escape pauses',
    async (key) => {
      const context = await arcade.profile();
      const settings = await arcade.open('#/settings', context);
      await choose(settings, 'Up', key);
      await settings.stored('settings');
      const tab = await startRace(arcade, context);
      for (const held of [key, 'ArrowLeft']) await tab.page.keyboard.down(held);
      await tab.frames(1, 100);
      await tab.page.keyboard.press('Escape');
      expect((await inputsOf(tab)).at(-1)).toBe('1010');
    },
  );

  test('the settings say why a key is refused or taken away', async () => {
    const tab = await arcade.open('#/settings');
    expect(await choose(tab, 'Left', 'Meta')).toMatch(/belongs to the browser/);
    await tab.page.keyboard.press('CapsLock');
    expect(await messageOf(tab, 'Keyboard')).toMatch(/^Caps Lock switches on and off/);
    await tab.page.keyboard.press('Escape');
    expect([await messageOf(tab, 'Keyboard'), await tab.stored('settings')]).toEqual(['Nothing was changed.', []]);
    expect(await choose(tab, 'Left', 'Tab')).toMatch(/^Tab controls the menus/);
    expect(await choose(tab, 'Down', 'Control')).toMatch(
      /^L Ctrl with W is a shortcut.* W is no longer a key for Up\.$/,
    );
    expect(await choose(tab, 'Right', 'KeyW')).toMatch(/first change the key for Down\.$/);
    expect(await tab.stored('settings')).toEqual([{ racer: { '0:down': ['ControlLeft'], '0:up': ['ArrowUp'] } }]);
  });

  test('keys that were stored unchecked still work, with a warning', async () => {
    const context = await arcade.profile();
    const settings = await arcade.open('#/settings', context);
    const keys = { racer: { '0:left': ['CapsLock'], '0:down': ['ControlLeft'] } };
    await settings.upload('Import', writeBackup({ settings: { keys }, progress: {}, runs: [] }));
    await settings.page.getByText(/Caps Lock switches.*L Ctrl with W/).waitFor();
    const tab = await startRace(arcade, context);
    for (const held of ['Control', 'CapsLock', 'KeyW']) await tab.page.keyboard.down(held);
    await tab.frames(1, 100);
    await tab.page.keyboard.press('Escape');
    expect((await inputsOf(tab)).at(-1)).toBe('1011');
  });

  test('are named by the layout that the browser tells', async () => {
    const context = await arcade.profile({}, () => {
      const getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyZ: 'w', KeyA: 'q' }));
      Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap } });
    });
    const settings = await arcade.open('#/settings', context);
    expect(await rowOf(settings, 'Keyboard', 'Up').textContent()).toBe('Up ↑Z');
    const tab = await arcade.open('#/play/jumper', context);
    expect(await tab.page.locator('.card .guide').textContent()).toContain('JumpSpaceW');
  });

  test('are named from presses where the browser does not tell, and a reload remembers', async () => {
    const tab = await arcade.open('#/settings', await arcade.profile({}, () => delete Navigator.prototype.keyboard));
    await rowOf(tab, 'Keyboard', 'Down').click();
    const protocol = await tab.page.context().newCDPSession(tab.page);
    await protocol.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyQ', key: 'a' });
    await tab.stored('settings');
    await tab.page.reload();
    const rows = ['Up', 'Down'].map((action) => rowOf(tab, 'Keyboard', action).textContent());
    expect(await Promise.all(rows)).toEqual(['Up ↑Z', 'Down A']);
  });
});

describe('a gamepad', () => {
  /** Its second axis is a trigger, its fourth is half of a direction pad, and its last is a hat. */
  const ODD = { id: 'Odd pad', mapping: '', axes: [0, -1, 1, 0, 9 / 7] };
  const focusOf = (tab) => tab.page.evaluate(() => document.activeElement.textContent);

  async function stepTo(pad, control) {
    for (let left = 60; !(await control.evaluate((element) => element === document.activeElement)); left--) {
      expect(left).toBeGreaterThan(0);
      await pad.press(2);
    }
  }

  test('that is not standard controls no menu at rest, controls them with its hat, and the player is told', async () => {
    const tab = await arcade.open(RACE);
    await tab.ready();
    const pad = await gamepadOn(tab, ODD);
    await tab.frames(20, 100);
    expect([await focusOf(tab), await tab.page.locator('.oraksil').getAttribute('data-device')]).toEqual([
      'Start',
      'keyboard',
    ]);
    await pad.push(4, 1 / 7);
    expect(await focusOf(tab)).toBe('Home');
    expect(await tab.page.locator('.card .warning').textContent()).toMatch(/Not a standard pad/);
  });

  test('that is not standard is set up with nothing else, and then steers, pauses and shows in the guide', async () => {
    const context = await arcade.profile();
    const settings = await arcade.open('#/settings', context);
    await rowOf(settings, 'Keyboard', 'Left').waitFor();
    const pad = await gamepadOn(settings, ODD);
    await pad.press(2);
    expect(await tableOf(settings, 'Gamepad').textContent()).toMatch(/not standard.*Odd pad/);
    const answers = {
      Left: () => pad.push(3, -1),
      Right: () => pad.press(1),
      Up: () => pad.push(1, 1),
      Pause: () => pad.press(7),
    };
    for (const [action, answer] of Object.entries(answers)) {
      await stepTo(pad, rowOf(settings, 'Gamepad', action));
      await pad.press(0);
      await answer();
    }
    const chosen = {
      '0:left': ['axis:3:-'],
      '0:right': ['button:1'],
      '0:up': ['axis:1:+'],
      '0:down': ['hat:down'],
      pause: ['button:7'],
    };
    expect(await settings.stored('settings')).toEqual([{ racer: { 'Odd pad': chosen } }]);
    const { violations } = await new AxeBuilder({ page: settings.page }).setLegacyMode().analyze();
    expect(violations.filter(({ impact }) => /serious|critical/.test(impact))).toEqual([]);

    const tab = await startRace(arcade, context);
    const again = await gamepadOn(tab, ODD);
    await tab.frames(1);
    await again.push(3, -1, 100);
    await again.press(1, 100);
    await again.press('start');
    expect(await cards(tab)).toBe(0);
    await again.press(7);
    expect((await inputsOf(tab)).filter((row) => row !== '0000')).toEqual(['1000', '0100']);
    expect(await tab.page.locator('.card :is(kbd, .warning)').allTextContents()).toEqual([
      'Axis 4-',
      'Button 2',
      'Axis 2+',
      'Pad ↓',
      'Button 8',
    ]);
    await again.press(7);
    expect(await cards(tab)).toBe(0);
  });

  test('changes nothing when the player waits, presses Escape or unplugs it, and menus work again', async () => {
    const tab = await arcade.open('#/settings');
    const pad = await gamepadOn(tab);
    await pad.press('y');
    const row = rowOf(tab, 'Gamepad', 'Pause');
    await row.focus();
    await pad.press('a');
    await tab.frames(25, 100);
    expect(await row.textContent()).toBe('Pause Press… 3');
    await tab.frames(26, 100);
    expect([await row.textContent(), await messageOf(tab, 'Gamepad')]).toEqual(['Pause Start', 'Nothing was changed.']);
    await pad.press('a');
    await tab.page.keyboard.press('Escape');
    expect(await row.textContent()).toBe('Pause Start');
    await pad.press('a');
    await pad.unplug();
    await tab.page.getByText(/connect it and press one/).waitFor();
    expect(await tab.stored('settings')).toEqual([]);
    await (await gamepadOn(tab)).press('b');
    await tab.page.locator('.cabinets').waitFor();
  });

  test('whose A button was chosen for Pause pauses with it, and still controls the card', async () => {
    const context = await arcade.profile();
    const settings = await arcade.open('#/settings', context);
    const pad = await gamepadOn(settings);
    await pad.press('y');
    await rowOf(settings, 'Gamepad', 'Pause').click();
    await pad.press('a');
    await settings.stored('settings');
    const tab = await startRace(arcade, context);
    const again = await gamepadOn(tab);
    const counts = [];
    for (const _ of [1, 2, 3]) counts.push(await again.press('a').then(() => cards(tab)));
    expect(counts).toEqual([1, 0, 1]);
  });
});
