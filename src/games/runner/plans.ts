import { type Moves, run, walk } from './child.ts';
import { advance, copyScene, endsInPit, isOutOfSight, type Scene } from './forecast.ts';
import type { RunnerTuning } from './state.ts';
import { canTake } from './treats.ts';

/** Buttons to hold, each until a tick of the game's clock, and the tick at which to think again. */
export interface Plan {
  readonly steps: readonly (readonly [moves: Moves, until: number])[];
  readonly until: number;
}

const REST: Moves = { left: false, right: false, jump: false, slide: false };
const LEFT = { ...REST, left: true };
const RIGHT = { ...REST, right: true };
const JUMP = { ...REST, jump: true };
const LEAP = { ...RIGHT, jump: true };
const SLIDE = { ...REST, slide: true };

export function movesAt({ steps }: Pick<Plan, 'steps'>, now: number): Moves {
  for (const [moves, until] of steps) {
    if (now < until) return moves;
  }
  return REST;
}

/** Ticks: how near trouble must be to plan for it, the longest flight, and how much clear running is wanted after. */
const ALERT = 30;
const FLIGHT = 70;
const BREATHER = 20;

/** Ticks of doing nothing before trouble, or undefined if there is none within `most`. */
function ticksToTrouble(from: Scene, most: number, tuning: RunnerTuning): number | undefined {
  const scene = copyScene(from);
  let lastFooting = 0;
  for (let tick = 0; (tick < most || !scene.child.grounded) && !isOutOfSight(scene); tick++) {
    if (advance(scene, REST, run, tuning)) return scene.child.grounded ? tick : lastFooting;
    if (scene.child.grounded) lastFooting = tick;
  }
  return undefined;
}

/** Ticks each side of a take-off that are weighed with it. */
const MARGIN = 6;

/** Holds a button until a tick and plays the move out. It is worth the clear running that follows, and its treats. */
function tryMove(
  from: Scene,
  moves: Moves,
  release: number,
  troubleAt: number,
  tuning: RunnerTuning,
): number | undefined {
  const scene = copyScene(from);
  const { child } = scene;
  let taken = 0;
  while (scene.clock < release || !child.grounded) {
    if (isOutOfSight(scene)) return endsInPit(scene) ? undefined : BREATHER / 4;
    const trouble = advance(scene, scene.clock < release ? moves : REST, run, tuning);
    if (trouble && !(trouble === 'wall' && from.child.stuck)) return undefined;
    if (scene.clock > troubleAt + FLIGHT) return undefined;
    if (scene.clock % 4 === 0 && scene.treats.some((treat) => canTake(child, treat))) taken++;
  }
  if (scene.clock <= troubleAt) return undefined;
  return Math.min(ticksToTrouble(scene, BREATHER, tuning) ?? BREATHER, BREATHER) + taken / 8;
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
export function planRun(scene: Scene, hold: number, tuning: RunnerTuning): Plan {
  const now = scene.clock;
  if (!scene.child.grounded) return { steps: [], until: now + 1 };
  const trouble = ticksToTrouble(scene, ALERT + 2 * hold, tuning);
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
    const runUp = copyScene(scene);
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
  return bestWorth < hold && endsInPit(scene) && trouble > hold ? { steps: [], until: now + 1 } : best;
}

interface Trial extends Plan {
  readonly worth: number;
}

/** Plays steps out until the child stands still, and gives the plan and where it ends, unless it ends badly. */
function tryWalk(from: Scene, steps: Plan['steps'], hold: number, tuning: RunnerTuning): Trial | undefined {
  const scene = copyScene(from);
  const end = steps.at(-1)?.[1] ?? 0;
  while (scene.clock < end || !scene.child.grounded) {
    const trouble = advance(scene, movesAt({ steps }, scene.clock), walk, tuning);
    if (trouble && trouble !== 'wall') return undefined;
  }
  const until = scene.clock > end ? Math.max(scene.clock, end + hold) : end;
  const gain = scene.child.x - from.child.x;
  return { steps, until, worth: gain - (until - from.clock) * (gain > 0 ? 2 : 0) + 200 * Math.sign(gain) };
}

/** Classic: from standing, tries run-ups and jumps of every length, and takes whichever gets on best. */
export function planWalk(scene: Scene, hold: number, tuning: RunnerTuning): Plan {
  const now = scene.clock;
  const backOff = { steps: [[LEFT, now + hold + 1]], until: now + hold + 1 } as const;
  let best: Trial | undefined = tryWalk(scene, [[RIGHT, now + 12]], hold, tuning);
  const consider = (steps: Plan['steps']): void => {
    const trial = tryWalk(scene, steps, hold, tuning);
    if (trial && (!best || trial.worth > best.worth)) best = trial;
  };
  if (best && best.worth > 250 && tryWalk(scene, [[RIGHT, now + 24]], hold, tuning)) return best;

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
  return tryWalk(scene, backOff.steps, hold, tuning) ?? { steps: [], until: now + hold };
}
