import { standingAt } from 'oraksil';
import type { Hitbox } from 'oraksil/browser';
import { hurtboxOf } from './child.ts';
import { hazardOf, isPit } from './columns.ts';
import { hasFallenAway } from './ledges.ts';
import { type RunnerTuning, SCREEN, type State } from './state.ts';

/** The shapes that the rules test near the child, for the workshop to draw. */
export function hitboxes({ child, land, clock }: State, tuning: RunnerTuning): Hitbox[] {
  const ground = land.filter(
    (column) => Math.abs(column.x - child.x) < SCREEN.width && !isPit(column) && !hasFallenAway(column, clock, tuning),
  );
  const body = standingAt(child, { width: 2 * child.halfWidth, height: child.height });
  return [...ground, ...ground.flatMap((column) => hazardOf(column) ?? []), body, hurtboxOf(child, tuning)];
}
