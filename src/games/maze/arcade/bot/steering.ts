import { type BotInput, distance } from 'oraksil';
import { cellBeside, type Maze, type MazeSide } from 'oraksil/parts';
import { CELL } from '../../sizes.ts';
import { cellOf, type Keys, restingPosition } from '../cat.ts';
import type { Cat, channels } from '../state.ts';
import { nextCorner } from '../turns.ts';
import { OPPOSITE } from '../walls.ts';
import { ticksPerCell } from './forecast.ts';

/** Where a bot wants to go. */
export interface Route {
  /** The side by which to leave a cell, or `undefined` to carry on as now. */
  sideAt(cell: number): MazeSide | undefined;
  hasSnack(cell: number): boolean;
  isSafe(cell: number): boolean;
}

/** The keys that keep a cat on a route. */
export function steer(
  { maze, cat }: { maze: Maze; cat: Cat },
  route: Route,
  { held, hold }: BotInput<typeof channels>,
  cornering: number,
): Partial<Keys> {
  const corner = nextCorner(cat, maze, cornering);
  const exit = route.sideAt(corner);
  if (!exit) return held;
  if (OPPOSITE[exit] === cat.heading && cat.isMoving && route.isSafe(corner)) {
    // Turning back takes effect at once, so it has to wait until the snack ahead is eaten.
    if (route.hasSnack(corner)) return held;
    // And a key is held for some ticks, in which the cat must not run past the turning that it goes back for.
    const behind = cellBeside(maze, corner, exit) ?? corner;
    const isTooSoon = (distance(cat, restingPosition(behind)) / CELL) * ticksPerCell(cat) < hold + 1;
    if (isTooSoon && route.sideAt(behind) !== exit) return held;
  }
  const isOnCourse = exit === cat.heading && cat.turns.length === 0;
  // A key that is already down has to come up before it can ask for another turn.
  const isStale = cornering > 0 && held[exit] && !isOnCourse && !cat.turns.includes(exit) && cellOf(cat) === corner;
  return isStale ? {} : { [exit]: true };
}
