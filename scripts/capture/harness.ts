import type { BrowserContext } from 'playwright-core';

/** Runs in the page. It takes over the display's clock, and stands in for a gamepad. */
function setUpHarness(): void {
  // The cabinets of the home page take turns, so each of five needs a frame of its own.
  const shownFrames = (): number => (document.querySelector('.cabinets') ? 6 : 1);
  let time = 0;
  let lastId = 0;
  let isShown = true;
  const waiting = new Map<number, FrameRequestCallback>();
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);

  // Software rendering is slow, so of many frames in a row only the last few reach the graphics card.
  for (const name of ['clear', 'drawElements'] as const) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (this: WebGL2RenderingContext, ...given: unknown[]): void {
      if (isShown) Reflect.apply(real, this, given);
    };
  }

  const frame = async (ms: number, shown: boolean): Promise<void> => {
    time += ms;
    isShown = shown;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
    isShown = true;
    // The interface renders in a microtask.
    await Promise.resolve();
  };
  const pad = {
    index: 0,
    id: 'Test pad',
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    connected: false,
  };
  navigator.getGamepads = () => (pad.connected ? [pad as unknown as Gamepad] : []);

  const harness = {
    pad,
    waitingFrames: (): number => waiting.size,
    async frames(count: number, ms: number, areShown = true): Promise<void> {
      for (let left = count; left > 0; left--) await frame(ms, areShown && left <= shownFrames());
    },
    /** Plays up to a quarter of an hour, until an element shows. */
    async until(selector: string): Promise<void> {
      for (let left = 9000; !document.querySelector(selector); left--) {
        if (left === 0) throw new Error(`${selector} never showed.`);
        await frame(100, false);
      }
    },
    async stored(app: string, store: string): Promise<unknown> {
      const done = <T>(request: IDBRequest<T>): Promise<T> =>
        new Promise((resolve, reject) =>
          Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
        );
      const database = await done(indexedDB.open(`oraksil:${app}`));
      return done(database.transaction(store).objectStore(store).getAll()).finally(() => database.close());
    },
  };
  Object.assign(window, { harness });
}

/** tsx wraps functions in a helper of its own, which the page lacks. */
export const HARNESS_SCRIPT: string = `{ const __name = (value) => value; (${setUpHarness})(); }`;

/** Gives every page of a profile `harness`, whose frames come only when asked for. */
export async function installHarness(context: BrowserContext): Promise<void> {
  await context.addInitScript(HARNESS_SCRIPT);
}
