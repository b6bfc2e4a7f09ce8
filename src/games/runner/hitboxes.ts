import { type Rect, standingAt } from 'oraksil';
import { hasFallenAway, hurtboxOf } from './child.ts';
import { hazardOf, isPit } from './columns.ts';
import { type RunnerTuning, type State, WIDTH } from './state.ts';

/** The shapes that the rules test near the child, for the workshop to draw. */
export function hitboxes({ child, land, clock }: State, tuning: RunnerTuning): Rect[] {
  const ground = land.filter(
    (column) => Math.abs(column.x - child.x) < WIDTH && !isPit(column) && !hasFallenAway(column, clock, tuning),
  );
  const body = standingAt(child, { width: 2 * child.halfWidth, height: child.height });
  return [...ground, ...ground.flatMap((column) => hazardOf(column) ?? []), body, hurtboxOf(child, tuning)];
}
