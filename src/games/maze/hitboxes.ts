import type { Hitbox } from 'oraksil/browser';
import { middleOf, wallBoxes } from './grid.ts';
import type { MazeTuning, State } from './state.ts';

/** The shapes that the rules test, for the workshop to draw. */
export function hitboxes({ alleys, cat, snacks, golden, dogs }: State, { dogReach }: MazeTuning): Hitbox[] {
  return [
    cat,
    ...[...alleys.walls.keys()].flatMap((cell) => wallBoxes(alleys, cell)),
    ...[...snacks, ...(golden ? [golden] : [])].map(({ cell }) => ({ ...middleOf(cell), radius: 2 })),
    ...dogs.map(({ x, y }) => ({ x, y, radius: dogReach })),
  ];
}
