const BUTTONS = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs a gamepad in: a standard one, unless `model` gives another `id`, `mapping` and resting `axes`. */
export async function gamepadOn({ page }, model = {}) {
  await page.evaluate((given) => Object.assign(harness.pad, given, { connected: true }), model);
  return {
    /** Moves an axis, and lets it go back to where it was. */
    push: (axis, value, ms = 20) =>
      page.evaluate(
        async ([index, to, held]) => {
          for (const position of [to, harness.pad.axes[index]]) {
            harness.pad.axes[index] = position;
            await harness.frames(1, held);
          }
        },
        [axis, value, ms],
      ),
    press: (name, ms = 20) =>
      page.evaluate(
        async ([button, held]) => {
          for (const pressed of [true, false]) {
            harness.pad.buttons[button].pressed = pressed;
            await harness.frames(1, held);
          }
        },
        [BUTTONS[name] ?? name, ms],
      ),
    unplug: () =>
      page.evaluate(() => {
        harness.pad.connected = false;
        dispatchEvent(new Event('gamepaddisconnected'));
      }),
  };
}

export async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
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
    /** Puts a thumb down, and leaves it there. */
    async hold(at) {
      await send('touchStart', [at]);
      return {
        slide: (to) => send('touchMove', [Object.assign(at, to)]),
        /** Taps a control with a second finger, which may slip to another point before it lifts. */
        async tap(control, slip = undefined) {
          const point = await middleOf(control);
          await send('touchStart', [at, point]);
          if (slip) await send('touchMove', [at, slip]);
          await protocol.send('Input.dispatchTouchEvent', {
            type: 'touchEnd',
            touchPoints: [{ ...(slip ?? point), id: 1 }],
          });
        },
        lift: () => send('touchEnd', []),
      };
    },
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
