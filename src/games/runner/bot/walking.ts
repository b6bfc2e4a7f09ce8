import { walk } from '../child.ts';
import type { RunnerTuning } from '../state.ts';
import { advance } from './forecast.ts';
import { JUMP, LEAP, LEFT, movesAt, type Plan, RIGHT } from './plans.ts';
import { copySight, type Sight } from './sight.ts';

interface Trial extends Plan {
  readonly worth: number;
}

/** Plays steps out until the child stands still, and gives the plan and where it ends, unless it ends badly. */
function tryWalk(from: Sight, steps: Plan['steps'], hold: number, tuning: RunnerTuning): Trial | undefined {
  const sight = copySight(from);
  const end = steps.at(-1)?.[1] ?? 0;
  while (sight.clock < end || !sight.child.grounded) {
    const trouble = advance(sight, movesAt({ steps }, sight.clock), walk, tuning);
    if (trouble && trouble !== 'wall') return undefined;
  }
  const until = sight.clock > end ? Math.max(sight.clock, end + hold) : end;
  const gain = sight.child.x - from.child.x;
  return { steps, until, worth: gain - (until - from.clock) * (gain > 0 ? 2 : 0) + 200 * Math.sign(gain) };
}

/** Classic: from standing, tries run-ups and jumps of every length, and takes whichever gets on best. */
export function planWalk(sight: Sight, hold: number, tuning: RunnerTuning): Plan {
  const now = sight.clock;
  const backOff = { steps: [[LEFT, now + hold + 1]], until: now + hold + 1 } as const;
  let best: Trial | undefined = tryWalk(sight, [[RIGHT, now + 12]], hold, tuning);
  const consider = (steps: Plan['steps']): void => {
    const trial = tryWalk(sight, steps, hold, tuning);
    if (trial && (!best || trial.worth > best.worth)) best = trial;
  };
  if (best && best.worth > 250 && tryWalk(sight, [[RIGHT, now + 24]], hold, tuning)) return best;

  const jumpFrom = (approach: Plan['steps'], takeOff: number): void => {
    // Straight up first is for a spike too near to leap at.
    for (const upright of [0, hold, 2 * hold]) {
      for (let flight = hold; flight <= 48; flight += flight === hold && upright === 0 ? hold : 2) {
        const away = takeOff + upright;
        consider([...approach, [JUMP, away], [upright > 0 ? RIGHT : LEAP, away + hold], [RIGHT, away + flight]]);
      }
      if (best && best.worth > 0) return;
    }
  };
  for (const back of [0, hold]) {
    for (let runUp = 0; runUp <= 24; runUp = runUp === 0 ? hold : runUp + 1) {
      jumpFrom(
        [
          [LEFT, now + back],
          [RIGHT, now + back + runUp],
        ],
        now + back + runUp,
      );
    }
    if (best && best.worth > 0) return best;
  }
  return tryWalk(sight, backOff.steps, hold, tuning) ?? { steps: [], until: now + hold };
}
