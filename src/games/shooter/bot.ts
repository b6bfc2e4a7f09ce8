import {
  type Briefing,
  clamp,
  defineBot,
  type Hands,
  type Input,
  type Mind,
  TICKS_PER_SECOND,
  type Vector,
} from 'oraksil';
import { danger, FATAL, flown, type Threats, within } from './bot/dodging.ts';
import { type Sight, see } from './bot/sight.ts';
import { velocityOf } from './crane.ts';
import { FIELD } from './field.ts';
import { shooter } from './rules.ts';
import type { channels, ShooterTuning, State } from './state.ts';

type Channels = typeof channels;

interface Move {
  readonly move: Vector;
  readonly focus: boolean;
  readonly velocity: Vector;
}

const WAYS = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));
/** A plan is one held move, a second move for this many ticks, and then a rest for this many. */
const SECOND_TICKS = 10;
const REST_TICKS = 14;
/** Ticks for which it keeps to a plan that it could have changed. */
const PATIENCE = 3;
/** The height that it likes to fight from. */
const STATION = 680;

/** Where it would like to be: under a pick-up, or else under the target that is quickest to reach. */
function goalOf({ targets, pickups }: Sight, crane: Vector, shotSpeed: number): Vector {
  const prize = pickups.find(({ y }) => y > 380 && y < crane.y + 60);
  if (prize) return { x: prize.x, y: Math.max(prize.y + 30, 560) };
  let goal = { x: FIELD.width / 2, y: STATION };
  let best = Number.POSITIVE_INFINITY;
  for (const target of targets) {
    if (target.y > crane.y - 40) continue;
    const x = target.x + (target.vx * (crane.y - target.y)) / shotSpeed;
    const effort = Math.abs(x - crane.x) - target.radius * 4;
    if (effort < best) goal = { x: clamp(x, 60, FIELD.width - 60), y: clamp(target.y + 200, STATION, 760) };
    best = Math.min(best, effort);
  }
  return goal;
}

/** Brings a late sight up to date. */
function catchUp(sight: Sight, { since }: Hands<Channels>, tuning: ShooterTuning): { crane: Vector; threats: Threats } {
  const late = since.length;
  const crane = since.reduce(
    (at, { move, focus }) => flown(at, velocityOf(move, focus ? tuning.focusedSpeed : tuning.speed), 1),
    sight.crane,
  );
  const hazards =
    late === 0
      ? sight.hazards
      : sight.hazards.map((body) => ({ ...body, x: body.x + body.vx * late, y: body.y + body.vy * late }));
  const beams = sight.beams.map((beam) => ({ ...beam, age: beam.age + late }));
  return { crane, threats: { hazards, beams, hitRadius: tuning.hitRadius } };
}

function begin({ mode, tuning }: Pick<Briefing, 'mode'> & { tuning: ShooterTuning }): Mind<Sight, Channels> {
  const focusable = mode === 'arcade';
  const quick = WAYS.map((move) => ({ move, focus: false, velocity: velocityOf(move, tuning.speed) }));
  // Without a focus button, half a tilt of the stick does as well.
  const slow = WAYS.slice(1).map((way) => {
    const move = focusable ? way : { x: way.x / 2, y: way.y / 2 };
    return { move, focus: focusable, velocity: velocityOf(move, focusable ? tuning.focusedSpeed : tuning.speed) };
  });
  const moves: Move[] = [...quick, ...slow];
  let patience = 0;

  /** The least danger that can follow from a place. */
  function outlook(threats: Threats, from: Vector, start: number): number {
    let best = Number.POSITIVE_INFINITY;
    for (const { velocity } of moves) {
      const to = flown(from, velocity, SECOND_TICKS);
      let cost =
        danger(threats, from, to, start, SECOND_TICKS) * 0.4 + (Math.abs(velocity.x) + Math.abs(velocity.y)) / 2;
      if (cost < best) cost += danger(threats, to, to, start + SECOND_TICKS, REST_TICKS) * 0.08;
      best = Math.min(best, cost);
      if (best < 4) break;
    }
    return best;
  }

  return {
    decide(sight, hands): Partial<Input<Channels>> {
      const { held, hold } = hands;
      if (!sight.flying) return { fire: true };
      if (sight.doomed && sight.bombs > 0) return { ...held, bomb: !held.bomb };
      if (patience-- > 0) return held;

      const { crane, threats } = catchUp(sight, hands, tuning);
      const goal = goalOf(sight, crane, tuning.shotSpeed);
      const soon = within(threats, crane, tuning.speed, 0, hold);
      const later = within(threats, crane, tuning.speed * 0.7, hold, SECOND_TICKS + REST_TICKS);
      const plans = moves.map((move) => {
        const to = flown(crane, move.velocity, hold);
        const risk = danger(soon, crane, to, 0, hold);
        return { ...move, to, risk, cost: risk + Math.abs(to.x - goal.x) * 0.16 + Math.abs(to.y - goal.y) * 0.12 };
      });
      let best = { move: held.move, focus: held.focus, risk: 0, cost: Number.POSITIVE_INFINITY };
      for (const plan of plans.sort((one, other) => one.cost - other.cost)) {
        if (plan.cost >= best.cost) break;
        plan.cost += outlook(later, plan.to, hold);
        if (plan.cost < best.cost) best = plan;
      }
      const isSame = best.move.x === held.move.x && best.move.y === held.move.y && best.focus === held.focus;
      patience = isSame && held.fire ? PATIENCE - 1 : 0;
      // With slow eyes the grace after a hit is over before it is seen, so the bomb has to go first.
      const bomb = hands.since.length > tuning.graceTicks && best.risk >= FATAL && sight.protection === 0;
      return { move: best.move, focus: best.focus, fire: true, bomb };
    },
  };
}

const hasWon = ({ ending }: State): boolean => ending?.outcome === 'won' && ending.ticks <= 0;

export const bot = defineBot(shooter, {
  see,
  begin,
  goals: {
    arcade: { name: 'the end of all three stages', within: 16 * 60 * TICKS_PER_SECOND, reached: hasWon },
    classic: { name: 'the boss destroyed', within: 5 * 60 * TICKS_PER_SECOND, reached: hasWon },
  },
});
