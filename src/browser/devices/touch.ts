import { centreOf, type Size, type Vector } from 'oraksil';
import type { Direction } from '../view/controls.ts';
import type { View } from '../view/view.ts';
import type { Binding } from './bindings.ts';
import type { InputState } from './input-state.ts';

/** CSS pixels that a finger travels to make a swipe, or lies from a pad's centre to press it. */
const SWIPE = 18;
const PAD_DEAD_ZONE = 10;
/** The sine of 22.5 degrees, which gives each of eight directions an equal slice. */
const DIAGONAL = 0.38;
/** The player moves a little further than the finger, so that a thumb can cross the screen. */
const DRAG_GAIN = 1.25;

/** The parts of the page that fingers play on. */
export interface TouchSurface {
  /** Takes every touch. The elements of `createTouchControls` go anywhere inside it. */
  readonly area: HTMLElement;
  readonly playfield: HTMLElement;
}

interface Finger {
  /** The control that it first touched. */
  readonly control: HTMLElement | null;
  last: Vector;
}

/** Whether a vector reaches at least `least` in a direction. */
function pointsTowards({ x, y }: Vector, direction: Direction, least: number): boolean {
  return { left: -x, right: x, up: -y, down: y }[direction] >= least;
}

/**
 * Updates an input state from fingers on the surface, and from the mouse in a game with a pointer, until `signal`
 * aborts.
 */
export function attachTouch(
  view: View,
  inputState: InputState,
  bindings: readonly Binding[],
  surface: TouchSurface,
  signal: AbortSignal,
): void {
  const { steer = 'pad', automatic = [] } = view.controls?.touch ?? {};
  const steering = bindings.filter(({ player, direction, slot }) => player === 0 && direction && slot === 0);
  const pointerChannel = Object.keys(view.game.channels).find((name) => view.game.channels[name] === 'pointer');
  const fingers = new Map<number, Finger>();

  const steerBy = (source: string, isOn: (direction: Direction) => boolean): void => {
    for (const { action, direction } of steering)
      inputState.set(action, source, direction !== undefined && isOn(direction));
  };

  const pressPad = (source: string, pad: HTMLElement, at: Vector): void => {
    const centre = centreOf(pad.getBoundingClientRect());
    const isFlat = steering.every(({ direction }) => direction === 'left' || direction === 'right');
    const vector = { x: at.x - centre.x, y: isFlat ? 0 : at.y - centre.y };
    const least = Math.max(isFlat ? 1 : PAD_DEAD_ZONE, DIAGONAL * Math.hypot(vector.x, vector.y));
    steerBy(source, (direction) => pointsTowards(vector, direction, least));
  };

  const slide = (source: string, finger: Finger, at: Vector): void => {
    const moved = { x: at.x - finger.last.x, y: at.y - finger.last.y };
    if (typeof steer === 'object') {
      const ticksPerPixel = (DRAG_GAIN * view.game.size.width) / surface.playfield.clientWidth / steer.drag;
      inputState.drag({ x: moved.x * ticksPerPixel, y: moved.y * ticksPerPixel });
      finger.last = at;
    } else if (steer === 'swipe' && Math.hypot(moved.x, moved.y) >= SWIPE) {
      const along = Math.abs(moved.x) > Math.abs(moved.y) ? { x: moved.x, y: 0 } : { x: 0, y: moved.y };
      steerBy(source, (direction) => pointsTowards(along, direction, 1));
      finger.last = at;
    }
  };

  const onPointer = (event: PointerEvent): void => {
    const at = { x: event.clientX, y: event.clientY };
    const source = `finger ${event.pointerId}`;
    // Unlike `target`, the path leads into the controls' shadow roots.
    const path = event.composedPath();
    const target = path[0] as HTMLElement;
    // A thumb that stayed down through a pause takes up its control again as soon as it moves.
    const isStillDown = event.type === 'pointermove' && event.pointerType === 'touch' && !fingers.has(event.pointerId);
    const isNew = event.type === 'pointerdown' || (isStillDown && path.includes(surface.area));
    if (isNew && !target.closest('button, a, input')) {
      fingers.set(event.pointerId, { control: target.closest('[data-pad], [data-action]'), last: at });
    }
    const finger = fingers.get(event.pointerId);
    const isDown = finger !== undefined && event.type !== 'pointerup' && event.type !== 'pointercancel';
    if (!isDown) fingers.delete(event.pointerId);
    if (pointerChannel && !finger?.control) {
      inputState.pointer = gamePositionOf(surface.playfield, view.game.size, at, finger !== undefined);
      inputState.set(pointerChannel, source, isDown);
    }
    if (!finger) return;

    for (const action of [...automatic, finger.control?.dataset.action ?? []].flat())
      inputState.set(action, source, isDown);
    finger.control?.classList.toggle('pressed', isDown);
    if (!isDown) steerBy(source, () => false);
    else if (!finger.control) slide(source, finger, at);
    else if ('pad' in finger.control.dataset) pressPad(source, finger.control, at);
  };

  surface.area.addEventListener('pointerdown', onPointer, { signal });
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, onPointer, { signal });
  // Even where it may not scroll, Chromium makes a fling of a swipe, and swallows the next tap as if to stop it.
  for (const type of ['touchmove', 'contextmenu']) {
    surface.area.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
  }
  signal.addEventListener('abort', () => {
    for (const { control } of fingers.values()) control?.classList.remove('pressed');
  });
}

/** A point of the page in the game's pixels. Off the playfield it is absent, unless a press is being dragged. */
function gamePositionOf(playfield: HTMLElement, size: Size, at: Vector, isDragging: boolean): Vector | null {
  const box = playfield.getBoundingClientRect();
  const ratios = [(at.x - box.x) / box.width, (at.y - box.y) / box.height];
  if (!isDragging && ratios.some((ratio) => ratio < 0 || ratio > 1)) return null;
  const [x = 0, y = 0] = ratios.map((ratio) => Math.min(ratio, 1));
  return { x: x * size.width, y: y * size.height };
}
