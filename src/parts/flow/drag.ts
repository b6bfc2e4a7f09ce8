import { distance, type Pointer, type Vector } from 'oraksil';

/** Tells a click from a drag, for a mouse or a finger. It is plain data. */
export interface Drag {
  /** Where the pointer was pressed, or once it drags, where it last was. `null` while it is not pressed. */
  from: Vector | null;
  isDragging: boolean;
  /** How many pixels a pressed pointer may stray and still click. */
  readonly slack: number;
}

/** What a pointer did on one tick, in pixels of the screen. */
export interface DragStep {
  /** How far it dragged. Zero if it did not. */
  readonly move: Vector;
  /** Where it was pressed, on the tick in which it is let go without having dragged. */
  readonly click?: Vector;
}

export function createDrag(slack = 6): Drag {
  return { from: null, isDragging: false, slack };
}

/** Call it on every tick. A finger that lifts leaves no pointer, which counts as letting go. */
export function stepDrag(drag: Drag, pointer: Readonly<Pointer> | null): DragStep {
  const { from, isDragging } = drag;
  const still = { x: 0, y: 0 };
  if (!pointer?.pressed) {
    drag.from = null;
    drag.isDragging = false;
    return from && !isDragging ? { move: still, click: from } : { move: still };
  }
  if (from && !isDragging && distance(from, pointer) <= drag.slack) return { move: still };
  drag.from = { x: pointer.x, y: pointer.y };
  drag.isDragging = from !== null;
  return { move: from ? { x: pointer.x - from.x, y: pointer.y - from.y } : still };
}
