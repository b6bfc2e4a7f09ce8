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
  const send = (type, points, timestamp) =>
    protocol.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    /** Slides one finger while others rest, and holds them all for a tenth of a second. */
    async drag(from, to, others = []) {
      // It is a flick, however slowly the test runs. A browser that makes a fling of it takes the next tap as stopping that.
      const now = Date.now() / 1000;
      await send('touchStart', [from, ...others], now - 0.01);
      await send('touchMove', [to, ...others], now - 0.005);
      await tab.frames(1, 100);
      await send('touchEnd', [], now);
    },
  };
}
