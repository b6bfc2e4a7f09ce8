import type { Hitbox } from 'oraksil/browser';
import { middleOf } from '../grid.ts';
import type { MazeTuning, State } from './state.ts';
import { wallRects } from './walls.ts';

/** The shapes that the rules test, for the workshop to draw. */
export function hitboxes({ maze, cat, snacks, golden, dogs }: State, { dogReach }: MazeTuning): Hitbox[] {
  return [
    cat,
    ...[...maze.walls.keys()].flatMap((cell) => wallRects(maze, cell)),
    ...[...snacks, ...(golden ? [golden] : [])].map(({ cell }) => ({ ...middleOf(cell), radius: 2 })),
    ...dogs.map(({ x, y }) => ({ x, y, radius: dogReach })),
  ];
}
