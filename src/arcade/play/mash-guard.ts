import { useState } from 'preact/hooks';
import { everyFrame } from '../../browser/clock.ts';
import { watchGamepads } from '../../browser/devices/pad-menus.ts';
import { useWhile } from '../hooks.ts';

/**
 * A result card ignores presses for this long, and for as long as they keep coming quickly, as when a player is still
 * pressing Fire.
 */
const GUARD_MS = 550;
const MASH_GAP_MS = 300;

export function useMashGuard(): boolean {
  const [isGuarded, setGuarded] = useState(true);
  useWhile(
    (signal) => {
      if (!isGuarded) return;
      let endsAt: number | undefined;
      let wasPressed = false;
      const press = (): void => {
        wasPressed = true;
      };
      for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, press, { signal });
      signal.addEventListener(
        'abort',
        watchGamepads((command) => command === 'accept' && press()),
      );
      const stop = everyFrame((time) => {
        endsAt = Math.max(endsAt ?? time + GUARD_MS, wasPressed ? time + MASH_GAP_MS : 0);
        wasPressed = false;
        if (time >= endsAt) setGuarded(false);
      });
      signal.addEventListener('abort', stop);
    },
    [isGuarded],
  );
  return isGuarded;
}
