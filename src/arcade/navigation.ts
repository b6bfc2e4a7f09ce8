import { centreOf } from 'oraksil';
import { attachExtraTaps } from '../browser/devices/extra-taps.ts';
import { isTyping } from '../browser/devices/keyboard.ts';
import { pauseInputs } from '../browser/devices/pad-bindings.ts';
import { menuCommandOf, type PadCommand, watchPadPresses } from '../browser/devices/pad-menus.ts';
import { DIRECTIONS, type Direction } from '../browser/view/controls.ts';
import { useWhile } from './hooks.ts';
import { watchKeyboardLayout } from './keyboard-layout.ts';
import type { Device, Shell } from './shell.ts';

const FOCUSABLE = 'a[href], button:not(:disabled), input:not(:disabled, [hidden]), textarea, summary';
/** When choosing the next control to focus, sideways distance counts this many times more than distance ahead. */
const SIDEWAYS_COST = 3;

/** The id of the game that is on the screen. */
let shownGame: string | undefined;

/** While the component shows, the gamepad button that the player chose to pause this game takes the place of Start. */
export function usePauseButtonOf(game: string): void {
  useWhile(
    (signal) => {
      shownGame = game;
      signal.addEventListener('abort', () => {
        shownGame = undefined;
      });
    },
    [game],
  );
}

function controlsIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => !control.closest('[inert]') && control.offsetWidth > 0,
  );
}

/** A checkbox is as wide as its label, or moving down a column would pass it by. */
function boxOf(control: HTMLElement): DOMRect {
  return (control.closest('label') ?? control).getBoundingClientRect();
}

function costOfMove(from: DOMRect, to: DOMRect, direction: Direction): number {
  const ahead = {
    left: from.left - centreOf(to).x,
    right: centreOf(to).x - from.right,
    up: from.top - centreOf(to).y,
    down: centreOf(to).y - from.bottom,
  }[direction];
  const axis = direction === 'left' || direction === 'right' ? 'y' : 'x';
  const gap =
    axis === 'y'
      ? Math.max(to.top - from.bottom, from.top - to.bottom)
      : Math.max(to.left - from.right, from.left - to.right);
  const offCentre = Math.abs(centreOf(to)[axis] - centreOf(from)[axis]);
  // Left and right stay in a row for as long as it has controls.
  const leavingRow = axis === 'y' && gap > 0 ? innerWidth : 0;
  return ahead > 0 ? ahead + SIDEWAYS_COST * Math.max(gap, 0) + leavingRow + offCentre / 100 : Number.POSITIVE_INFINITY;
}

/** Moves the focus to the nearest control in a direction. */
function moveFocus(root: HTMLElement, direction: Direction): void {
  const controls = controlsIn(root);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    (controls.find((control) => 'first' in control.dataset) ?? controls[0])?.focus();
    return;
  }
  const from = boxOf(current);
  const moves = controls.map((control) => ({
    control,
    cost: costOfMove(from, boxOf(control), direction),
  }));
  moves
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost)[0]
    ?.control.focus();
}

function focusedSlider(direction: Direction): HTMLInputElement | undefined {
  const focused = document.activeElement;
  const isSideways = direction === 'left' || direction === 'right';
  return isSideways && focused instanceof HTMLInputElement && focused.type === 'range' ? focused : undefined;
}

function runPadCommand(shell: Shell, root: HTMLElement, command: PadCommand): void {
  if (command === 'back') {
    shell.signals.dispatchEvent(new Event(command));
    return;
  }
  if (command === 'accept' || command === 'next') {
    const controls = controlsIn(root);
    const focused = controls.find((control) => control === document.activeElement);
    if (!focused) moveFocus(root, 'down');
    else if (command === 'accept') focused.click();
    else controls[(controls.indexOf(focused) + 1) % controls.length]?.focus();
    return;
  }
  const slider = focusedSlider(command);
  if (!slider) {
    moveFocus(root, command);
    return;
  }
  slider.stepUp((command === 'left' ? -1 : 1) * Number(slider.dataset.stride ?? 1));
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Lets the arrow keys and a gamepad control every menu, notes which device is in use, and wakes the sound. */
export function attachNavigation(shell: Shell, root: HTMLElement, signal: AbortSignal): void {
  const use = (device: Device): void => {
    shell.speaker.wake();
    if (shell.device === device) return;
    shell.device = device;
    shell.changed();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!isTyping(event)) use('keyboard');
    // In play, Ctrl or Alt may be held down to fire.
    const isShortcut = event.metaKey || (!shell.isPlaying && (event.altKey || event.ctrlKey));
    if (event.defaultPrevented || isShortcut) return;
    if (event.code === 'Escape' && !event.repeat) shell.signals.dispatchEvent(new Event('back'));
    const direction = DIRECTIONS.find((name) => event.code.toLowerCase() === `arrow${name}`);
    const isCaretMove = isTyping(event) && (direction === 'left' || direction === 'right');
    if (!direction || shell.isPlaying || isCaretMove || focusedSlider(direction)) return;
    event.preventDefault();
    moveFocus(root, direction);
  };
  const onPointer = (event: PointerEvent): void => {
    // A page in an iframe gets no keys until it has the focus.
    window.focus();
    use(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
  };
  window.addEventListener('keydown', onKey, { signal });
  // A mouse's press counts as a gesture, but a finger's counts only when it lifts.
  for (const type of ['pointerdown', 'pointerup'] as const) window.addEventListener(type, onPointer, { signal });
  attachExtraTaps(root, signal);
  watchKeyboardLayout(shell, signal);
  // Screens name the buttons of the pad in use.
  for (const type of ['gamepadconnected', 'gamepaddisconnected'])
    window.addEventListener(type, () => shell.changed(), { signal });
  let lastModel: string | undefined;
  const stop = watchPadPresses(({ pad: { model, index }, input, isRepeat }) => {
    const { buttons } = shell.settings;
    const command = shell.isPlaying ? undefined : menuCommandOf(model, input, Object.values(buttons));
    if (isRepeat && !DIRECTIONS.some((direction) => direction === command)) return;
    use('gamepad');
    if (model !== lastModel) shell.changed();
    lastModel = model;
    if (command !== 'back' && shell.claimPadPress?.(index)) return;
    // A button that both pauses and controls menus keeps its job in menus, or the pause card could not be used.
    if (command) runPadCommand(shell, root, command);
    else if (pauseInputs(buttons[shownGame ?? ''], model).includes(input))
      shell.signals.dispatchEvent(new Event('start'));
  });
  signal.addEventListener('abort', stop);
}
