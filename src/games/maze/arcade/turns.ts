import { distance } from 'oraksil';
import { cellBeside, hasWall, type Maze, type MazeSide } from 'oraksil/parts';
import { cellOf, followHeldKey, KEY_ORDER, type Keys, restingPosition } from './cat.ts';
import type { Cat, MazeTuning } from './state.ts';
import { DIRECTIONS, OPPOSITE } from './walls.ts';

export type TurnTuning = Pick<MazeTuning, 'cornering' | 'doubleTapTicks'>;

/** The cell in which the cat can next turn: this one, until it is more than `cornering` pixels past the middle. */
export function nextCorner(cat: Cat, maze: Maze, cornering: number): number {
  const cell = cellOf(cat);
  if (!cat.heading || hasWall(maze, cell, cat.heading)) return cell;
  const resting = restingPosition(cell);
  const past = (cat.x - resting.x) * DIRECTIONS[cat.heading].x + (cat.y - resting.y) * DIRECTIONS[cat.heading].y;
  return past > cornering || cat.turnedIn === cell ? (cellBeside(maze, cell, cat.heading) ?? cell) : cell;
}

function queueTurn(cat: Cat, maze: Maze, side: MazeSide, tuning: TurnTuning): void {
  const [first] = cat.turns;
  // Two quick taps take the cat round a stall. A slower second tap replaces the first.
  const isDoubleTap =
    first !== undefined &&
    side !== first &&
    side !== OPPOSITE[first] &&
    cat.sinceTap <= tuning.doubleTapTicks &&
    !hasWall(maze, nextCorner(cat, maze, tuning.cornering), first);
  cat.turns = isDoubleTap ? [first, side] : [side];
  cat.sinceTap = 0;
}

/** Remembers the keys that went down in this tick. */
export function bufferTurns(cat: Cat, maze: Maze, tapped: (side: MazeSide) => boolean, tuning: TurnTuning): void {
  cat.sinceTap++;
  for (const side of KEY_ORDER) {
    if (tapped(side)) queueTurn(cat, maze, side, tuning);
  }
}

/** Before each step, takes the oldest waiting turn if it can. */
export function followTurns(cat: Cat, maze: Maze, keys: Keys, cornering: number): void {
  const cell = cellOf(cat);
  if (cat.turnedIn !== cell || !cat.isMoving) cat.turnedIn = undefined;
  const [side] = cat.turns;
  if (!side) {
    if (!cat.isMoving) followHeldKey(cat, maze, keys);
    return;
  }
  if (cat.isMoving && (side === cat.heading || OPPOSITE[side] === cat.heading)) {
    if (side !== cat.heading) cat.turnedIn = undefined;
  } else {
    const resting = restingPosition(cell);
    if (cat.turnedIn === cell || hasWall(maze, cell, side) || distance(cat, resting) > cornering) return;
    Object.assign(cat, resting);
    cat.turnedIn = cell;
  }
  cat.heading = side;
  cat.turns.shift();
}
