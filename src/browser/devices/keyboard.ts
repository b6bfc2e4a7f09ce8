import type { Binding } from './bindings.ts';
import type { InputState } from './input-state.ts';

export function isTyping({ target }: Event): boolean {
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && !/^(range|checkbox|file)$/.test(target.type))
  );
}

/** Updates the input states from the keyboard until `signal` aborts. A key is known by its position, not its letter. */
export function attachKeyboard(
  inputStates: readonly InputState[],
  bindings: readonly Binding[],
  target: EventTarget,
  signal: AbortSignal,
): void {
  const releaseAll = (): void => {
    for (const inputState of inputStates) inputState.releaseAll();
  };
  const isBound = (modifier: string): boolean =>
    bindings.some(({ keys }) => keys.some((key) => key.startsWith(modifier)));
  const [playsWithCtrl, playsWithAlt] = [isBound('Control'), isBound('Alt')];
  const onKey = (event: KeyboardEvent): void => {
    const isDown = event.type === 'keydown';
    // While Command is down, macOS reports no other key's release.
    if (event.key === 'Meta') releaseAll();
    // A modifier that controls the game does not turn the game's other keys into shortcuts.
    const isShortcut = event.metaKey || (event.ctrlKey && !playsWithCtrl) || (event.altKey && !playsWithAlt);
    if (isDown && (isShortcut || isTyping(event))) return;
    for (const { player, action, direction } of bindings.filter(({ keys }) => keys.includes(event.code))) {
      // A key held since before the run steers, but fires no button: it is likely the one that pressed Start.
      if (direction || !event.repeat) inputStates[player]?.set(action, event.code, isDown);
      event.preventDefault();
    }
  };
  for (const type of ['keydown', 'keyup']) target.addEventListener(type, onKey as EventListener, { signal });
  target.addEventListener('blur', releaseAll, { signal });
}
