const BUTTONS = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs a gamepad in. */
export async function gamepadOn({ page }) {
  await page.evaluate(() => Object.assign(rig.pad, { connected: true }));
  return {
    press: (name, ms = 20) =>
      page.evaluate(
        async ([button, held]) => {
          for (const pressed of [true, false]) {
            rig.pad.buttons[button].pressed = pressed;
            await rig.frames(1, held);
          }
        },
        [BUTTONS[name], ms],
      ),
    unplug: () =>
      page.evaluate(() => {
        rig.pad.connected = false;
        dispatchEvent(new Event('gamepaddisconnected'));
      }),
  };
}

/** Real touches, which the browser is free to turn into scrolling or zooming. */
export async function fingersOn(tab) {
  const protocol = await tab.page.context().newCDPSession(tab.page);
  const send = (type, points) =>
    protocol.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  return {
    /** Slides one finger while others rest, and holds them all for a tenth of a second. */
    async drag(from, to, others = []) {
      await send('touchStart', [from, ...others]);
      await send('touchMove', [to, ...others]);
      await tab.frames(1, 100);
      await send('touchEnd', []);
    },
  };
}
