const PRESSABLE = 'button, a[href], summary, label';

interface Finger {
  /** The control that it first touched. */
  readonly control: HTMLElement | null;
  /** Whether another finger has been down at the same time. */
  wasMultiTouch: boolean;
}

function isOver(control: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/**
 * Browsers make a click only from a finger that touches alone. This makes the others inside `root`, until `signal`
 * aborts, so that Pause can be pressed while a thumb steers.
 */
export function attachExtraTaps(root: HTMLElement, signal: AbortSignal): void {
  const fingers = new Map<number, Finger>();
  const onDown = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch') return;
    if (event.isPrimary) fingers.clear();
    const control = (event.composedPath()[0] as Element).closest<HTMLElement>(PRESSABLE);
    fingers.set(event.pointerId, { control, wasMultiTouch: false });
    for (const finger of fingers.values()) finger.wasMultiTouch ||= fingers.size > 1;
  };
  const onUp = (event: PointerEvent): void => {
    const { control, wasMultiTouch } = fingers.get(event.pointerId) ?? {};
    fingers.delete(event.pointerId);
    if (event.type === 'pointercancel' || !wasMultiTouch || !control) return;
    if (!root.contains(control) || control.closest('[inert]') || !isOver(control, event)) return;
    // The touchend comes next. Cancelling it stops a browser that would click after all from pressing twice.
    control.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), { once: true });
    control.click();
  };
  window.addEventListener('pointerdown', onDown, { signal, capture: true });
  for (const type of ['pointerup', 'pointercancel'] as const)
    window.addEventListener(type, onUp, { signal, capture: true });
}
