import type { Keyboard } from '../browser/devices/key-choice.ts';
import { type KeyNames, learnKeyNames, readKeyNames } from '../browser/devices/key-names.ts';
import type { Shell } from './shell.ts';

/** The layout as the browser tells it, if it does. */
let reportedNames: KeyNames | undefined;

/** What is known of the player's keyboard. */
export function keyboardOf(shell: Shell): Keyboard {
  return { names: reportedNames ?? shell.settings.keyNames, isApple: /^(Mac|iP)/.test(navigator.platform) };
}

/** Keeps `keyboardOf` up to date until `signal` aborts. What only presses can show is saved, for the next visit. */
export function watchKeyboardLayout(shell: Shell, signal: AbortSignal): void {
  const show = (names: KeyNames | undefined): void => {
    reportedNames = names;
    shell.changed();
  };
  const ask = (): void => void readKeyNames().then(show);
  ask();
  // No event says that the layout has changed, and it is often changed in another window.
  window.addEventListener('focus', ask, { signal });
  learnKeyNames(
    () => keyboardOf(shell).names,
    (names) => (reportedNames ? show(names) : shell.saves.set('keyNames', names)),
    signal,
  );
}
