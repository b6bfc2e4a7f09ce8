import { distance } from 'oraksil';
import { cellBeside, hasWall, type Maze, type MazeSide } from 'oraksil/parts';
import { cellOf, followHeldKey, KEY_ORDER, type Keys, seatIn } from './cat.ts';
import { OPPOSITE, WAYS } from './grid.ts';
import type { Cat, MazeTuning } from './state.ts';

/** The cell in which the cat can next turn: this one, until it is more than `cornering` pixels past the middle. */
export function nextCorner(cat: Cat, alleys: Maze, cornering: number): number {
  const cell = cellOf(cat);
  if (!cat.heading || hasWall(alleys, cell, cat.heading)) return cell;
  const seat = seatIn(cell);
  const past = (cat.x - seat.x) * WAYS[cat.heading].x + (cat.y - seat.y) * WAYS[cat.heading].y;
  return past > cornering || cat.turnedIn === cell ? (cellBeside(alleys, cell, cat.heading) ?? cell) : cell;
}

function askForTurn(cat: Cat, alleys: Maze, side: MazeSide, tuning: MazeTuning): void {
  const [first] = cat.turns;
  // Two quick taps take the cat round a stall. A slower second tap is a change of mind.
  const isSecondHalf =
    first !== undefined &&
    side !== first &&
    side !== OPPOSITE[first] &&
    cat.sinceTap <= tuning.doubleTapTicks &&
    !hasWall(alleys, nextCorner(cat, alleys, tuning.cornering), first);
  cat.turns = isSecondHalf ? [first, side] : [side];
  cat.sinceTap = 0;
}

/** Remembers the keys that went down in this tick. */
export function bufferTurns(cat: Cat, alleys: Maze, tapped: (side: MazeSide) => boolean, tuning: MazeTuning): void {
  cat.sinceTap++;
  for (const side of KEY_ORDER) {
    if (tapped(side)) askForTurn(cat, alleys, side, tuning);
  }
}

/** Arcade steering, before each step: takes the oldest waiting turn if it can. */
export function followTurns(cat: Cat, alleys: Maze, keys: Keys, cornering: number): void {
  const cell = cellOf(cat);
  if (cat.turnedIn !== cell || !cat.isMoving) cat.turnedIn = undefined;
  const [side] = cat.turns;
  if (!side) {
    if (!cat.isMoving) followHeldKey(cat, alleys, keys);
    return;
  }
  if (cat.isMoving && (side === cat.heading || OPPOSITE[side] === cat.heading)) {
    if (side !== cat.heading) cat.turnedIn = undefined;
  } else {
    const seat = seatIn(cell);
    if (cat.turnedIn === cell || hasWall(alleys, cell, side) || distance(cat, seat) > cornering) return;
    Object.assign(cat, seat);
    cat.turnedIn = cell;
  }
  cat.heading = side;
  cat.turns.shift();
}
