import { centreOf, type Input, rect, TICKS_PER_SECOND, type Vector } from 'oraksil';
import type { Maze, MazeSide } from 'oraksil/parts';
import { cellAt, cornerOf } from '../grid.ts';
import { WALL } from '../sizes.ts';
import type { Cat, channels } from './state.ts';
import { DIRECTIONS, hitsWall } from './walls.ts';

/** Pixels. */
const CAT_SIZE = 92;
export const STEP_LENGTH = 5;

/** Of several held keys, the first in this order wins. */
export const KEY_ORDER = ['left', 'right', 'up', 'down'] as const;

export type Keys = Input<typeof channels>;

/** The cat's top-left corner when it stands in a cell, clear of all four walls. */
export function restingPosition(cell: number): Vector {
  const { x, y } = cornerOf(cell);
  return { x: x + WALL, y: y + WALL };
}

export function newCat(pace: number, cell = 0): Cat {
  const box = { ...restingPosition(cell), width: CAT_SIZE, height: CAT_SIZE };
  return {
    ...box,
    heading: undefined,
    pace,
    stepRemainder: 0,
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

function canStep(cat: Cat, maze: Maze, side: MazeSide): boolean {
  const { x, y } = DIRECTIONS[side];
  return !hitsWall(maze, rect(cat.x + x * STEP_LENGTH, cat.y + y * STEP_LENGTH, cat.width, cat.height));
}

/** Turns the cat to a held key, if no wall is in the way. */
export function followHeldKey(cat: Cat, maze: Maze, keys: Keys): void {
  cat.heading = KEY_ORDER.find((side) => keys[side] && canStep(cat, maze, side)) ?? cat.heading;
}

/** One step along the heading, unless a wall is in the way. */
export function stepForward(cat: Cat, maze: Maze): void {
  cat.isMoving = cat.heading !== undefined && canStep(cat, maze, cat.heading);
  if (!cat.heading || !cat.isMoving) return;
  cat.x += DIRECTIONS[cat.heading].x * STEP_LENGTH;
  cat.y += DIRECTIONS[cat.heading].y * STEP_LENGTH;
}

/** How many steps the cat takes in this tick. Speed is more steps, never longer ones, so nothing is jumped over. */
export function countSteps(cat: Cat): number {
  const sixtieths = cat.stepRemainder + cat.pace;
  cat.stepRemainder = sixtieths % TICKS_PER_SECOND;
  return Math.floor(sixtieths / TICKS_PER_SECOND);
}

/** Uneven numbers of steps would look jerky, so the cat is drawn ahead by the part of a step that is left over. */
export function smoothMovement(cat: Cat, maze: Maze): void {
  const direction = cat.heading && canStep(cat, maze, cat.heading) ? DIRECTIONS[cat.heading] : { x: 0, y: 0 };
  const lead = (cat.stepRemainder / TICKS_PER_SECOND) * STEP_LENGTH;
  cat.centre.x = cat.x + cat.width / 2 + direction.x * lead;
  cat.centre.y = cat.y + cat.height / 2 + direction.y * lead;
}
