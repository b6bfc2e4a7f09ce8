import { standingAt } from 'oraksil';
import type { Hitbox } from 'oraksil/browser';
import { SCREEN } from '../sizes.ts';
import { hurtboxOf } from './child.ts';
import { hazardOf, isPit } from './columns.ts';
import { hasFallenAway } from './ledges.ts';
import type { RunnerTuning, State } from './state.ts';

/** The shapes that the rules test near the child, for the workshop to draw. */
export function hitboxes({ child, land, now }: State, tuning: RunnerTuning): Hitbox[] {
  const ground = land.filter(
    (column) => Math.abs(column.x - child.x) < SCREEN.width && !isPit(column) && !hasFallenAway(column, now, tuning),
  );
  const body = standingAt(child, { width: 2 * child.halfWidth, height: child.height });
  return [...ground, ...ground.flatMap((column) => hazardOf(column) ?? []), body, hurtboxOf(child, tuning)];
}
