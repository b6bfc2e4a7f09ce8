import { type BotInput, clamp, type Vector } from 'oraksil';
import { SCREEN } from '../../sizes.ts';
import { velocityOf } from '../crane.ts';
import type { ArcadeTuning, channels } from '../state.ts';
import { danger, positionAfter, type Threats, within } from './dodging.ts';
import { catchUp } from './forecast.ts';
import type { Sight } from './sight.ts';

interface Move {
  readonly move: Vector;
  readonly focus: boolean;
  readonly velocity: Vector;
}

const DIRECTIONS = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));
/** A plan is one held move, a second move for this many ticks, and then a rest for this many. */
const SECOND_TICKS = 10;
const REST_TICKS = 14;
/** The height that it likes to fight from. */
const FIGHTING_Y = 680;

/** Where it would like to be: by a fallen partner, under a pickup, or else under the target that is quickest to reach. */
function goalOf({ targets, pickups, homeX, rescue }: Sight, crane: Vector, shotSpeed: number): Vector {
  if (rescue) return { x: rescue.x, y: Math.max(rescue.y, 560) };
  const pickup = pickups.find(({ y }) => y > 380 && y < crane.y + 60);
  if (pickup) return { x: pickup.x, y: Math.max(pickup.y + 30, 560) };
  let goal = { x: homeX, y: FIGHTING_Y };
  let best = Number.POSITIVE_INFINITY;
  for (const target of targets) {
    if (target.y > crane.y - 40) continue;
    // Two cranes each keep a little to their own side of a target, so that one shot does not hit both.
    const aside = Math.sign(homeX - SCREEN.width / 2) * target.radius * 0.55;
    const x = target.x + aside + (target.vx * (crane.y - target.y)) / shotSpeed;
    const effort = Math.abs(x - crane.x) - target.radius * 4;
    if (effort < best) goal = { x: clamp(x, 60, SCREEN.width - 60), y: clamp(target.y + 200, FIGHTING_Y, 760) };
    best = Math.min(best, effort);
  }
  return goal;
}

/** Keeping still, and each direction both at full speed and focused. */
export function movesOf({ speed, focusedSpeed }: ArcadeTuning): Move[] {
  const quick = DIRECTIONS.map((move) => ({ move, focus: false, velocity: velocityOf(move, speed) }));
  const slow = DIRECTIONS.slice(1).map((move) => ({ move, focus: true, velocity: velocityOf(move, focusedSpeed) }));
  return [...quick, ...slow];
}

/** The least danger that can follow from a position. */
function laterDanger(moves: readonly Move[], threats: Threats, from: Vector, start: number): number {
  let best = Number.POSITIVE_INFINITY;
  for (const { velocity } of moves) {
    const to = positionAfter(from, velocity, SECOND_TICKS);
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
  botInput: BotInput<typeof channels>,
  moves: readonly Move[],
  tuning: ArcadeTuning,
  timingError: number,
): Plan {
  const { held, hold } = botInput;
  // It keeps further from hazards by as far as it flies in the time by which its inputs usually miss.
  const { crane, threats } = catchUp(sight, botInput, tuning, timingError * tuning.speed);
  const goal = goalOf(sight, crane, tuning.shotSpeed);
  const soon = within(threats, crane, tuning.speed, 0, hold);
  const later = within(threats, crane, tuning.speed * 0.7, hold, SECOND_TICKS + REST_TICKS);
  const plans = moves.map(({ move, focus, velocity }) => {
    const to = positionAfter(crane, velocity, hold);
    const risk = danger(soon, crane, to, 0, hold);
    const detour = Math.abs(to.x - goal.x) * 0.16 + Math.abs(to.y - goal.y) * 0.12;
    return { move, focus, to, risk, cost: risk + detour };
  });
  let best = { move: held.move, focus: held.focus, risk: 0, cost: Number.POSITIVE_INFINITY };
  for (const plan of plans.sort((one, other) => one.cost - other.cost)) {
    if (plan.cost >= best.cost) break;
    plan.cost += laterDanger(moves, later, plan.to, hold);
    if (plan.cost < best.cost) best = plan;
  }
  return best;
}
