import { centreOf, type Input, rect, TICKS_PER_SECOND, type Vector } from 'oraksil';
import type { Maze, MazeSide } from 'oraksil/parts';
import { cellAt, cornerOf, hitsWall, WALL, WAYS } from './grid.ts';
import type { Cat, channels } from './state.ts';

/** Pixels. */
export const CAT_SIZE = 92;
export const STRIDE = 5;

/** Of several held keys, the first in this order wins. */
export const KEY_ORDER = ['left', 'right', 'up', 'down'] as const;

export type Keys = Input<typeof channels>;

/** The cat's top-left corner when it stands in a cell, clear of all four walls. */
export function seatIn(cell: number): Vector {
  const { x, y } = cornerOf(cell);
  return { x: x + WALL, y: y + WALL };
}

export function newCat(pace: number, cell = 0): Cat {
  const box = { ...seatIn(cell), width: CAT_SIZE, height: CAT_SIZE };
  return {
    ...box,
    heading: undefined,
    pace,
    carry: 0,
    centre: centreOf(box),
    isMoving: false,
    turns: [],
    sinceTap: 0,
    turnedIn: undefined,
    safeTicks: 0,
  };
}

export function cellOf(cat: Cat): number {
  return cellAt(centreOf(cat));
}

function isFree(cat: Cat, alleys: Maze, side: MazeSide): boolean {
  const { x, y } = WAYS[side];
  return !hitsWall(alleys, rect(cat.x + x * STRIDE, cat.y + y * STRIDE, cat.width, cat.height));
}

/** Classic steering: a held key counts only in the very step in which its way is free. */
export function followHeldKey(cat: Cat, alleys: Maze, keys: Keys): void {
  cat.heading = KEY_ORDER.find((side) => keys[side] && isFree(cat, alleys, side)) ?? cat.heading;
}

/** One step along the heading, unless a wall is in the way. */
export function stepCat(cat: Cat, alleys: Maze): void {
  cat.isMoving = cat.heading !== undefined && isFree(cat, alleys, cat.heading);
  if (!cat.heading || !cat.isMoving) return;
  cat.x += WAYS[cat.heading].x * STRIDE;
  cat.y += WAYS[cat.heading].y * STRIDE;
}

/** How many steps this tick holds. Speed is more steps, never longer ones, so nothing is jumped over. */
export function stepsDue(cat: Cat): number {
  const due = cat.carry + cat.pace;
  cat.carry = due % TICKS_PER_SECOND;
  return Math.floor(due / TICKS_PER_SECOND);
}

export function glide(cat: Cat, alleys: Maze): void {
  const way = cat.heading && isFree(cat, alleys, cat.heading) ? WAYS[cat.heading] : { x: 0, y: 0 };
  const lead = (cat.carry / TICKS_PER_SECOND) * STRIDE;
  cat.centre.x = cat.x + cat.width / 2 + way.x * lead;
  cat.centre.y = cat.y + cat.height / 2 + way.y * lead;
}
