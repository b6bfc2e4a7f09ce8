import { containsPoint, type Pointer, type Rect, rect, wrap } from 'oraksil';

/** A held direction moves again after this many ticks, and then once in every `REPEAT_TICKS`. */
const DELAY_TICKS = 24;
const REPEAT_TICKS = 6;
/** How far a stick must lean to count. */
const LEAN = 0.5;

/** A list to choose from, with keys, a gamepad, a mouse or a finger. It is plain data. */
export interface Menu {
  selected: number;
  /** The direction that is held: -1, 0 or 1. It is `null` before the first tick, when one may be held from the game. */
  direction: number | null;
  /** How long that has been held. -1 if it was held when the menu opened, which moves nothing. */
  heldTicks: number;
  /** The pointer on the last tick, and the item that it was pressed on, or -1. */
  pointer: Pointer | null;
  pressedItem: number;
}

export interface MenuInput {
  /** Below 0 for the item before, and above 0 for the next: a stick's `y`, or its `x` for a row. */
  readonly move?: number;
  /** Whether the button that chooses was pressed on this tick. */
  readonly confirm?: boolean;
  readonly pointer?: Readonly<Pointer> | null;
  /** For each item, whether it cannot be chosen now. It can still be selected. */
  readonly disabled?: readonly boolean[];
}

export function createMenu(selected = 0): Menu {
  return { selected, direction: null, heldTicks: 0, pointer: null, pressedItem: -1 };
}

/** Divides a box into equal rows, one for each item. */
export function menuRows({ x, y, width, height }: Rect, count: number): Rect[] {
  return Array.from({ length: count }, (_, row) => rect(x, y + (row * height) / count, width, height / count));
}

function moveSelection(menu: Menu, count: number, move: number): void {
  const direction = Math.abs(move) >= LEAN ? Math.sign(move) : 0;
  if (menu.direction === null) menu.heldTicks = -1;
  else if (direction !== menu.direction) menu.heldTicks = 0;
  else if (menu.heldTicks >= 0 && direction !== 0) menu.heldTicks++;
  menu.direction = direction;
  const { heldTicks } = menu;
  const moves = heldTicks === 0 || (heldTicks >= DELAY_TICKS && (heldTicks - DELAY_TICKS) % REPEAT_TICKS === 0);
  menu.selected = wrap(Math.min(menu.selected, count - 1) + (moves ? direction : 0), count);
}

/** Says whether an item was clicked: pressed and let go. A finger that lifts leaves no pointer, so the last one counts. */
function followPointer(menu: Menu, boxes: readonly Rect[], pointer: Readonly<Pointer> | null, isNew: boolean): boolean {
  const last = isNew ? pointer : menu.pointer;
  const position = pointer ?? last;
  const item = position ? boxes.findIndex((box) => containsPoint(box, position)) : -1;
  const isClick = item >= 0 && item === menu.pressedItem && !pointer?.pressed;
  const hasMoved = pointer && (pointer.x !== last?.x || pointer.y !== last.y || pointer.pressed !== last.pressed);
  if (item >= 0 && (hasMoved || isClick)) menu.selected = item;
  if (!pointer?.pressed) menu.pressedItem = -1;
  else if (!last?.pressed) menu.pressedItem = item;
  menu.pointer = pointer && { ...pointer };
  return isClick;
}

/** Plays one tick of a menu whose items are in these boxes of the screen. Gives the index of an item that was chosen. */
export function stepMenu(menu: Menu, boxes: readonly Rect[], input: MenuInput): number | undefined {
  if (boxes.length === 0) return undefined;
  const isNew = menu.direction === null;
  moveSelection(menu, boxes.length, input.move ?? 0);
  const isClick = followPointer(menu, boxes, input.pointer ?? null, isNew);
  return (isClick || input.confirm) && !input.disabled?.[menu.selected] ? menu.selected : undefined;
}
