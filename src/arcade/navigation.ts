import { centreOf } from 'oraksil';
import { type PadCommand, watchGamepads } from '../browser/devices/gamepad.ts';
import { isTyping } from '../browser/devices/keyboard.ts';
import { DIRECTIONS, type Direction } from '../browser/view/controls.ts';
import type { Device, Shell } from './shell.ts';

const FOCUSABLE = 'a[href], button:not(:disabled), input:not(:disabled, [hidden]), textarea, summary';
/** Being out of line counts this many times more than being far. */
const SIDEWAYS_COST = 3;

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
  return ahead > 0 ? ahead + SIDEWAYS_COST * Math.max(gap, 0) + offCentre / 100 : Number.POSITIVE_INFINITY;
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

function obey(shell: Shell, root: HTMLElement, command: PadCommand): void {
  if (command === 'start' || (command === 'back' && !shell.isPlaying)) shell.signals.dispatchEvent(new Event(command));
  if (shell.isPlaying || command === 'start' || command === 'back') return;
  if (command === 'accept') {
    const focused = controlsIn(root).find((control) => control === document.activeElement);
    if (focused) focused.click();
    else moveFocus(root, 'down');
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

/** Lets the arrow keys and a gamepad work every menu, notes which device is in hand, and wakes the sound. */
export function attachNavigation(shell: Shell, root: HTMLElement, signal: AbortSignal): void {
  const use = (device: Device): void => {
    shell.speaker.wake();
    if (shell.device === device) return;
    shell.device = device;
    shell.changed();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!isTyping(event)) use('keyboard');
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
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
  const stop = watchGamepads((command) => {
    use('gamepad');
    obey(shell, root, command);
  });
  signal.addEventListener('abort', stop);
}
