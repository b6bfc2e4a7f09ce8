import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { CHILD_ON_SCREEN } from '../sizes.ts';
import {
  type Child,
  type Column,
  type GameTuning,
  game,
  LOWEST_GROUND,
  moveChild,
  SCREEN,
  touchesSpike,
} from './rules.ts';

/** The bot gives up after so many ticks without getting further, so that a check of an impossible map ends quickly. */
const GIVE_UP_TICKS = 2 * TICKS_PER_SECOND;

/** What the bot sees: the child, and the land up to the right edge of the screen. */
interface Sight {
  now: number;
  child: Child;
  land: Column[];
  isJumpHeld: boolean;
}

const NOTHING = { left: false, right: false, jump: false };
const LEFT = { ...NOTHING, left: true };
const RIGHT = { ...NOTHING, right: true };
const JUMP = { ...NOTHING, jump: true };
const JUMP_RIGHT = { ...RIGHT, jump: true };
type Keys = typeof NOTHING;

/** Keys to hold, each until a tick. */
type Steps = readonly (readonly [keys: Keys, until: number])[];

interface Plan {
  steps: Steps;
  /** The tick at which to plan again. */
  until: number;
  /** Above 0 if it gets further, and higher if it does so quickly. */
  score: number;
}

function keysAt(steps: Steps, now: number): Keys {
  return steps.find(([, until]) => now < until)?.[0] ?? NOTHING;
}

/** Plays a sight one tick on, with the game's own movement. It says whether the child is still safe. */
function simulate(sight: Sight, { left, right, jump }: Keys, tuning: GameTuning): boolean {
  const { child, land } = sight;
  moveChild(child, land, { left, right, jump, jumpPressed: jump && !sight.isJumpHeld }, tuning);
  sight.now += 1;
  sight.isJumpHeld = jump;
  return child.y <= LOWEST_GROUND && !touchesSpike(child, land, tuning.hurtInset);
}

/** Plays steps until the child stands still. There is no plan if she dies. */
function trySteps(from: Sight, steps: Steps, hold: number, tuning: GameTuning): Plan | undefined {
  const sight = { ...from, child: { ...from.child } };
  const end = steps.at(-1)?.[1] ?? 0;
  while (sight.now < end || !sight.child.grounded) {
    if (!simulate(sight, keysAt(steps, sight.now), tuning)) return undefined;
  }
  const until = sight.now > end ? Math.max(sight.now, end + hold) : end;
  const gain = sight.child.x - from.child.x;
  const timeCost = gain > 0 ? 2 * (until - from.now) : 0;
  return { steps, until, score: gain - timeCost + 200 * Math.sign(gain) };
}

/** Jumps of every length. With a `delay` she first goes straight up, for a spike that is too near to jump towards. */
function jumpsFrom(takeOff: number, delay: number, hold: number): Steps[] {
  const turn = takeOff + delay;
  const jumps: Steps[] = [];
  for (let ticks = hold; ticks <= 48; ticks += ticks === hold && delay === 0 ? hold : 2) {
    jumps.push([
      [JUMP, turn],
      [delay > 0 ? RIGHT : JUMP_RIGHT, turn + hold],
      [RIGHT, turn + ticks],
    ]);
  }
  return jumps;
}

/** Runs on if that is safe. If not, it tries run-ups and jumps. A bot must keep each input for `hold` ticks. */
function makePlan(sight: Sight, hold: number, tuning: GameTuning): Plan {
  const { now } = sight;
  const attempt = (steps: Steps): Plan | undefined => trySteps(sight, steps, hold, tuning);
  let best = attempt([[RIGHT, now + 12]]);
  if (best && best.score > 250 && attempt([[RIGHT, now + 24]])) return best;

  for (const stepBack of [0, hold]) {
    for (let runUp = 0; runUp <= 24; runUp = runUp === 0 ? hold : runUp + 1) {
      const takeOff = now + stepBack + runUp;
      for (const delay of [0, hold, 2 * hold]) {
        for (const jump of jumpsFrom(takeOff, delay, hold)) {
          const plan = attempt([[LEFT, now + stepBack], [RIGHT, takeOff], ...jump]);
          if (plan && (!best || plan.score > best.score)) best = plan;
        }
        if (best && best.score > 0) break;
      }
    }
    if (best && best.score > 0) return best;
  }
  return attempt([[LEFT, now + hold + 1]]) ?? { steps: [], until: now + hold, score: 0 };
}

export const bot = defineBot(game, {
  see({ now, child, land }): Sight {
    const screenRight = child.x - CHILD_ON_SCREEN + SCREEN.width;
    const seen = land.filter((column) => column.x < screenRight).map((column) => ({ ...column }));
    return { now, child: { ...child }, land: seen, isJumpHeld: false };
  },
  begin({ tuning }) {
    let plan: Plan = { steps: [], until: 0, score: 0 };
    let furthest = { x: 0, tick: 0 };
    return {
      decide(sight, { held, hold, since }) {
        const now = sight.now + since.length;
        if (sight.child.x > furthest.x) furthest = { x: sight.child.x, tick: now };
        if (now - furthest.tick > GIVE_UP_TICKS) return NOTHING;
        if (now >= plan.until) {
          // A slow bot sees an old picture, so it first repeats what it has pressed since then.
          const isJumpHeld = since[0]?.jump === true && !sight.child.grounded;
          const present = { ...sight, child: { ...sight.child }, isJumpHeld };
          for (const keys of since) simulate(present, keys, tuning);
          plan = makePlan({ ...present, isJumpHeld: held.jump }, hold, tuning);
        }
        return keysAt(plan.steps, now);
      },
    };
  },
  causeOf: ({ name }) => (name === 'spiked' ? 'spikes' : name === 'fell' ? 'pit' : undefined),
  distance: ({ child }) => child.x,
  goals: {
    classic: { name: 'the flag', within: 180 * TICKS_PER_SECOND, reached: ({ phase }) => phase === 'finished' },
  },
});
