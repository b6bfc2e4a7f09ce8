import type { Buttons } from '../child.ts';
import { columnAt, isSolidGround } from '../columns.ts';
import { canTake } from '../pickups.ts';
import type { RunnerTuning } from '../state.ts';
import { JUMP, NOTHING, type Plan, SLIDE } from './plans.ts';
import { copySight, type Sight } from './sight.ts';
import { endsInPit, isOutOfSight, simulate } from './simulation.ts';

/** Ticks: how near trouble must be to plan for it, the longest jump, and how much clear running is wanted after. */
const PLAN_TICKS = 30;
const LONGEST_JUMP_TICKS = 70;
const CLEAR_TICKS = 20;
/** Ticks for which the button is held for the longest jump. */
const FULL_JUMP_TICKS = 24;

/** Ticks of doing nothing before trouble, or undefined if there is none within `most`. */
function ticksToTrouble(from: Sight, most: number, tuning: RunnerTuning): number | undefined {
  const sight = copySight(from);
  let lastOnGround = 0;
  for (let tick = 0; (tick < most || !sight.child.grounded) && !isOutOfSight(sight); tick++) {
    if (simulate(sight, NOTHING, tuning)) return sight.child.grounded ? tick : lastOnGround;
    if (sight.child.grounded) lastOnGround = tick;
  }
  return undefined;
}

/** Ticks each side of a take-off that are weighed with it. */
const NEARBY_TICKS = 6;

/** Holds a button until a tick and plays the move out. It scores for the clear running that follows, and for its pickups. */
function tryMove(
  from: Sight,
  buttons: Buttons,
  release: number,
  troubleAt: number,
  tuning: RunnerTuning,
): number | undefined {
  const sight = copySight(from);
  const { child } = sight;
  let taken = 0;
  while (sight.now < release || !child.grounded) {
    if (isOutOfSight(sight)) return endsInPit(sight) ? undefined : CLEAR_TICKS;
    const trouble = simulate(sight, sight.now < release ? buttons : NOTHING, tuning);
    if (trouble && !(trouble === 'wall' && from.child.isAtWall)) return undefined;
    if (sight.now > troubleAt + LONGEST_JUMP_TICKS) return undefined;
    if (sight.now % 4 === 0 && sight.pickups.some((pickup) => canTake(child, pickup))) taken++;
  }
  // A ledge is no place to land: a take-off a little late would crack it, and it would be gone by then.
  if (sight.now <= troubleAt || columnAt(sight.land, child.x)?.surface === 'ledge') return undefined;
  return Math.min(ticksToTrouble(sight, CLEAR_TICKS, tuning) ?? CLEAR_TICKS, CLEAR_TICKS) + taken / 8;
}

/** How good the take-offs near one are, the nearest counting most. */
function marginAround(scores: readonly (number | undefined)[], wait: number): number {
  let margin = 0;
  for (let near = -NEARBY_TICKS; near <= NEARBY_TICKS; near++) {
    const score = scores[wait + near];
    if (score !== undefined) margin += (CLEAR_TICKS + score) * (NEARBY_TICKS + 1 - Math.abs(near));
  }
  return margin;
}

/** Whether any solid ground can be seen beyond where so many ticks of running lead. */
function seesGroundAfter(from: Sight, ticks: number, tuning: RunnerTuning): boolean {
  const sight = copySight(from);
  for (let tick = 0; tick < ticks; tick++) simulate(sight, NOTHING, tuning);
  return sight.land.some((column) => column.x > sight.child.x && isSolidGround(column));
}

/** Finds the next trouble, tries every tick before it, and takes the one with most room for error each side. */
export function makePlan(sight: Sight, hold: number, tuning: RunnerTuning, timingError: number): Plan {
  const now = sight.now;
  if (!sight.child.grounded) return { steps: [], until: now + 1 };
  const trouble = ticksToTrouble(sight, PLAN_TICKS + 2 * hold, tuning);
  if (trouble === undefined) return { steps: [], until: now + 2 * hold };
  if (trouble > PLAN_TICKS) return { steps: [], until: now + Math.min(trouble - PLAN_TICKS, 2 * hold) };

  const troubleAt = now + trouble;
  let best: Plan = { steps: [], until: now + 1 };
  let [bestMargin, bestScore] = [0, 0];
  for (const [buttons, length] of [
    [JUMP, FULL_JUMP_TICKS],
    [SLIDE, 0],
    [JUMP, hold],
  ] as const) {
    const releaseAfter = (wait: number): number => (length > 0 ? now + wait + length : troubleAt + 14);
    const runUp = copySight(sight);
    const scores = Array.from({ length: trouble + 3 }, (_, wait) => {
      const score = tryMove(runUp, buttons, releaseAfter(wait), troubleAt, tuning);
      const isLate = runUp.now > troubleAt && runUp.child.grounded && !runUp.child.isAtWall;
      simulate(runUp, NOTHING, tuning);
      return isLate ? undefined : score;
    });
    for (const [wait, score] of scores.entries()) {
      const margin = score === undefined ? 0 : marginAround(scores, wait);
      if (margin <= bestMargin) continue;
      const until = releaseAfter(wait);
      [best, bestMargin, bestScore] = [
        {
          steps: [
            [NOTHING, now + wait],
            [buttons, until],
          ],
          until,
        },
        margin,
        score ?? 0,
      ];
    }
    if (bestMargin > CLEAR_TICKS * NEARBY_TICKS * NEARBY_TICKS) break;
  }
  if (bestScore >= hold || !endsInPit(sight) || seesGroundAfter(sight, trouble + 1, tuning)) return best;
  // The far side of this pit has yet to come into view. Wait for it, and at the edge jump as far as possible.
  if (trouble > timingError) return { steps: [], until: now + 1 };
  return { steps: [[JUMP, now + FULL_JUMP_TICKS]], until: now + FULL_JUMP_TICKS };
}
