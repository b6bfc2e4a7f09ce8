import { type Moves, run } from '../child.ts';
import type { RunnerTuning } from '../state.ts';
import { canTake } from '../treats.ts';
import { advance, endsInPit, isOutOfSight } from './forecast.ts';
import { JUMP, type Plan, REST, SLIDE } from './plans.ts';
import { copySight, type Sight } from './sight.ts';

/** Ticks: how near trouble must be to plan for it, the longest flight, and how much clear running is wanted after. */
const ALERT = 30;
const FLIGHT = 70;
const BREATHER = 20;

/** Ticks of doing nothing before trouble, or undefined if there is none within `most`. */
function ticksToTrouble(from: Sight, most: number, tuning: RunnerTuning): number | undefined {
  const sight = copySight(from);
  let lastFooting = 0;
  for (let tick = 0; (tick < most || !sight.child.grounded) && !isOutOfSight(sight); tick++) {
    if (advance(sight, REST, run, tuning)) return sight.child.grounded ? tick : lastFooting;
    if (sight.child.grounded) lastFooting = tick;
  }
  return undefined;
}

/** Ticks each side of a take-off that are weighed with it. */
const MARGIN = 6;

/** Holds a button until a tick and plays the move out. It is worth the clear running that follows, and its treats. */
function tryMove(
  from: Sight,
  moves: Moves,
  release: number,
  troubleAt: number,
  tuning: RunnerTuning,
): number | undefined {
  const sight = copySight(from);
  const { child } = sight;
  let taken = 0;
  while (sight.clock < release || !child.grounded) {
    if (isOutOfSight(sight)) return endsInPit(sight) ? undefined : BREATHER / 4;
    const trouble = advance(sight, sight.clock < release ? moves : REST, run, tuning);
    if (trouble && !(trouble === 'wall' && from.child.stuck)) return undefined;
    if (sight.clock > troubleAt + FLIGHT) return undefined;
    if (sight.clock % 4 === 0 && sight.treats.some((treat) => canTake(child, treat))) taken++;
  }
  if (sight.clock <= troubleAt) return undefined;
  return Math.min(ticksToTrouble(sight, BREATHER, tuning) ?? BREATHER, BREATHER) + taken / 8;
}

/** How good the take-offs round about one are, the nearest counting most. */
function roomAround(worths: readonly (number | undefined)[], wait: number): number {
  let room = 0;
  for (let near = -MARGIN; near <= MARGIN; near++) {
    const worth = worths[wait + near];
    if (worth !== undefined) room += (BREATHER + worth) * (MARGIN + 1 - Math.abs(near));
  }
  return room;
}

/** Arcade: finds the next trouble, tries every tick before it, and takes the one with most room for error each side. */
export function planRun(sight: Sight, hold: number, tuning: RunnerTuning): Plan {
  const now = sight.clock;
  if (!sight.child.grounded) return { steps: [], until: now + 1 };
  const trouble = ticksToTrouble(sight, ALERT + 2 * hold, tuning);
  if (trouble === undefined) return { steps: [], until: now + 2 * hold };
  if (trouble > ALERT) return { steps: [], until: now + Math.min(trouble - ALERT, 2 * hold) };

  const troubleAt = now + trouble;
  let best: Plan = { steps: [], until: now + 1 };
  let [bestRoom, bestWorth] = [0, 0];
  for (const [moves, length] of [
    [JUMP, 24],
    [SLIDE, 0],
    [JUMP, hold],
  ] as const) {
    const releaseAfter = (wait: number): number => (length > 0 ? now + wait + length : troubleAt + 14);
    const runUp = copySight(sight);
    const worths = Array.from({ length: trouble + 3 }, (_, wait) => {
      const worth = tryMove(runUp, moves, releaseAfter(wait), troubleAt, tuning);
      const isLate = runUp.clock > troubleAt && runUp.child.grounded && !runUp.child.stuck;
      advance(runUp, REST, run, tuning);
      return isLate ? undefined : worth;
    });
    for (const [wait, worth] of worths.entries()) {
      const room = worth === undefined ? 0 : roomAround(worths, wait);
      if (room <= bestRoom) continue;
      const until = releaseAfter(wait);
      [best, bestRoom, bestWorth] = [
        {
          steps: [
            [REST, now + wait],
            [moves, until],
          ],
          until,
        },
        room,
        worth ?? 0,
      ];
    }
    if (bestRoom > BREATHER * MARGIN * MARGIN) break;
  }
  // A hop that lands on the very brink is no answer to a pit whose far side has yet to come into view.
  return bestWorth < hold && endsInPit(sight) && trouble > hold ? { steps: [], until: now + 1 } : best;
}
