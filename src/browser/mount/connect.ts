import type { Devices } from '../devices/devices.ts';
import type { MountedGame } from './mounted-game.ts';

export interface Connection {
  readonly keyTarget: Window | HTMLElement;
  /** Asked whenever the game changes. */
  isListening(): boolean;
  /** The element that takes touches. */
  touchArea(): HTMLElement;
  /** Called when listening starts, with a signal that aborts when it stops. */
  onListen?(signal: AbortSignal): void;
}

/** Lets the keyboard, gamepads and fingers play a game whenever it takes them, until it is destroyed. */
export function connectDevices(game: MountedGame, connection: Connection): void {
  let current: { devices: Devices; listening: AbortController } | undefined;
  const update = (): void => {
    const takesInput = game.takesDevices && !game.isLoading && !game.signal.aborted;
    const devices = takesInput && connection.isListening() ? game.devices : undefined;
    if (devices === current?.devices) return;
    current?.listening.abort();
    current = devices && { devices, listening: new AbortController() };
    if (!current) return;
    const { signal } = current.listening;
    const surface = { area: connection.touchArea(), playfield: game.layout.playfield };
    current.devices.listen(connection.keyTarget, surface, signal);
    connection.onListen?.(signal);
  };
  game.signals.addEventListener('change', update);
  game.signals.addEventListener('beforeframe', () => game.isPaused || current?.devices.readGamepads());
  game.signal.addEventListener('abort', update);
  update();
}

/** For a game that has the whole page: it takes every key while it plays, and pauses when the player looks away. */
export function connectToPage(game: MountedGame, touchArea: HTMLElement): void {
  const pause = (): void => game.pause();
  connectDevices(game, {
    keyTarget: window,
    isListening: () => !game.isPaused && !game.hasEnded,
    touchArea: () => touchArea,
    onListen(signal): void {
      for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) window.addEventListener(type, pause, { signal });
      // The Escape that leaves full screen never reaches the page.
      document.addEventListener('fullscreenchange', () => !document.fullscreenElement && pause(), { signal });
      document.addEventListener('visibilitychange', () => document.hidden && pause(), { signal });
    },
  });
}

/** For a match over the network, which nobody can pause. It takes every key except while a menu is open. */
export function connectDuringMatch(
  game: MountedGame,
  touchArea: HTMLElement,
  page: { readonly isPlaying: boolean; readonly signals: EventTarget },
): void {
  page.signals.addEventListener('change', () => game.signals.dispatchEvent(new Event('change')), {
    signal: game.signal,
  });
  connectDevices(game, { keyTarget: window, isListening: () => page.isPlaying, touchArea: () => touchArea });
}
