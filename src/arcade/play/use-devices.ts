import type { View } from 'oraksil/browser';
import type { RefObject } from 'preact';
import type { Binding } from '../../browser/devices/bindings.ts';
import type { Deck } from '../../browser/devices/deck.ts';
import { attachKeyboard } from '../../browser/devices/keyboard.ts';
import { attachTouch } from '../../browser/devices/touch.ts';
import { useLatest, useWhile } from '../hooks.ts';
import { usePauseButtonOf } from '../navigation.ts';

interface Devices {
  readonly view: View;
  readonly decks: readonly Deck[];
  readonly bindings: readonly Binding[];
  readonly area: RefObject<HTMLElement | null>;
  readonly playfield: RefObject<HTMLElement | null>;
  /** The player has looked away, or lost the controls. */
  onInterrupted(): void;
}

/** Connects the keyboard and the fingers to the decks while `isLive`. Gamepads are read each frame instead. */
export function useDevices(isLive: boolean, devices: Devices): void {
  const { view, decks, bindings, area, playfield } = devices;
  const latest = useLatest(devices);
  usePauseButtonOf(view.game.id);
  useWhile(
    (signal) => {
      if (!isLive) return;
      attachKeyboard(decks, bindings, signal);
      const [deck] = decks;
      if (deck && area.current && playfield.current) {
        attachTouch(view, deck, bindings, { area: area.current, playfield: playfield.current }, signal);
      }
      const interrupt = (): void => latest.current.onInterrupted();
      for (const type of ['blur', 'pagehide', 'gamepaddisconnected'])
        window.addEventListener(type, interrupt, { signal });
      // The Escape that leaves full screen never reaches the page.
      document.addEventListener('fullscreenchange', () => !document.fullscreenElement && interrupt(), { signal });
      document.addEventListener('visibilitychange', () => document.hidden && interrupt(), { signal });
    },
    [isLive, decks],
  );
}
