import { clamp, type Hands, type Vector } from 'oraksil';
import { velocityOf } from '../crane.ts';
import { SCREEN } from '../field.ts';
import type { channels, ShooterTuning } from '../state.ts';
import { danger, flown, type Threats, within } from './dodging.ts';
import { catchUp } from './forecast.ts';
import type { Sight } from './sight.ts';

interface Move {
  readonly move: Vector;
  readonly focus: boolean;
  readonly velocity: Vector;
}

const WAYS = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));
/** A plan is one held move, a second move for this many ticks, and then a rest for this many. */
const SECOND_TICKS = 10;
const REST_TICKS = 14;
/** The height that it likes to fight from. */
const STATION = 680;

/** Where it would like to be: under a pick-up, or else under the target that is quickest to reach. */
function goalOf({ targets, pickups }: Sight, crane: Vector, shotSpeed: number): Vector {
  const prize = pickups.find(({ y }) => y > 380 && y < crane.y + 60);
  if (prize) return { x: prize.x, y: Math.max(prize.y + 30, 560) };
  let goal = { x: SCREEN.width / 2, y: STATION };
  let best = Number.POSITIVE_INFINITY;
  for (const target of targets) {
    if (target.y > crane.y - 40) continue;
    const x = target.x + (target.vx * (crane.y - target.y)) / shotSpeed;
    const effort = Math.abs(x - crane.x) - target.radius * 4;
    if (effort < best) goal = { x: clamp(x, 60, SCREEN.width - 60), y: clamp(target.y + 200, STATION, 760) };
    best = Math.min(best, effort);
  }
  return goal;
}

/** Each way at full speed and each way slowly, and keeping still. */
export function movesOf(focusable: boolean, tuning: ShooterTuning): Move[] {
  const quick = WAYS.map((move) => ({ move, focus: false, velocity: velocityOf(move, tuning.speed) }));
  // Without a focus button, half a tilt of the stick does as well.
  const slow = WAYS.slice(1).map((way) => {
    const move = focusable ? way : { x: way.x / 2, y: way.y / 2 };
    return { move, focus: focusable, velocity: velocityOf(move, focusable ? tuning.focusedSpeed : tuning.speed) };
  });
  return [...quick, ...slow];
}

/** The least danger that can follow from a place. */
function outlook(moves: readonly Move[], threats: Threats, from: Vector, start: number): number {
  let best = Number.POSITIVE_INFINITY;
  for (const { velocity } of moves) {
    const to = flown(from, velocity, SECOND_TICKS);
    let cost = danger(threats, from, to, start, SECOND_TICKS) * 0.4 + (Math.abs(velocity.x) + Math.abs(velocity.y)) / 2;
    if (cost < best) cost += danger(threats, to, to, start + SECOND_TICKS, REST_TICKS) * 0.08;
    best = Math.min(best, cost);
    if (best < 4) break;
  }
  return best;
}

interface Plan extends Pick<Move, 'move' | 'focus'> {
  /** The danger of its first move alone. */
  readonly risk: number;
}

export function bestPlan(
  sight: Sight,
  hands: Hands<typeof channels>,
  moves: readonly Move[],
  tuning: ShooterTuning,
): Plan {
  const { held, hold } = hands;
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
    plan.cost += outlook(moves, later, plan.to, hold);
    if (plan.cost < best.cost) best = plan;
  }
  return best;
}
