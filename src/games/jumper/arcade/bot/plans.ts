import { clamp } from 'oraksil';
import { SCREEN } from '../../sizes.ts';
import { worldWidthOf, wrappedDistance } from '../rabbit.ts';
import type { JumperTuning, Platform } from '../state.ts';
import { copySight, type Sight } from './sight.ts';
import { simulateTick } from './simulate.ts';

/** A way to reach a point on a platform. Times are ticks of the game's clock. */
export interface Plan {
  /** The y of the platform. No two have the same. */
  readonly y: number;
  /** Pixels right of its middle. */
  readonly aim: number;
  /** The jump button is held from the first of these to the second. */
  readonly jumpAt: number;
  readonly releaseAt: number;
  /** A dodge to begin with: which way, and until when. */
  readonly dodge: number;
  readonly dodgeUntil: number;
}

/** Ticks that a plan is followed ahead, and that the rabbit must then be safe for where it lands. */
const LOOK_AHEAD_TICKS = 96;
const REST_TICKS = 24;
/** A plan's score is in pixels of height. Below this one, it ends in a hit or a fall. */
export const FAILED_SCORE = -1000;
/** What an unsteady player takes off a plan's score for each pixel that it stands too near an edge. */
const EDGE_COST = 3;
/** Pixels. A player who needs a larger margin than this is unsteady. */
const STEADY_MARGIN = 8;

/** Steers so that letting go would leave the rabbit nearest its aim. */
export function steerFor(plan: Plan, sight: Sight, hold: number, tuning: JumperTuning): number {
  if (sight.clock < plan.dodgeUntil) return plan.dodge;
  const platform = sight.platforms.find(({ y }) => y === plan.y);
  if (!platform) return 0;
  const { x, vx } = sight.rabbit;
  const goal = platform.x + platform.width / 2 + plan.aim + (sight.rabbit.grounded ? 0 : platform.vx * hold);
  const gap = wrappedDistance(x - vx / tuning.friction - vx / 2, goal, worldWidthOf(tuning));
  const shortestMove = (hold * tuning.acceleration) / -tuning.friction;
  return Math.abs(gap) > shortestMove * 0.55 ? Math.sign(gap) : 0;
}

export const isJumpHeld = (plan: Plan, clock: number): boolean => clock >= plan.jumpAt && clock < plan.releaseAt;
const canVanish = (platform: Platform): boolean => platform.kind === 'crumbling' || platform.kind === 'blinking';

/** Pixels that the rabbit could move either way and still be on a platform. */
function roomOn(floor: Platform, { x, halfWidth }: Sight['rabbit'], tuning: JumperTuning): number {
  return floor.width / 2 + halfWidth - Math.abs(wrappedDistance(x, floor.x + floor.width / 2, worldWidthOf(tuning)));
}

/** Plays a plan out, and scores the height and pickups that it gains, less its time and how near it comes to danger. */
export function scoreOf(plan: Plan, from: Sight, hold: number, tuning: JumperTuning): number {
  const sight = copySight(from);
  const { rabbit } = sight;
  let [score, steer, restTicks, closest] = [0, 0, 0, 20];
  let nearestEdge = SCREEN.width;
  for (let tick = 0; tick < LOOK_AHEAD_TICKS; tick++) {
    if (tick % hold === 0) steer = steerFor(plan, sight, hold, tuning);
    const jump = isJumpHeld(plan, sight.clock - (tick % hold));
    const { floor, clearance, pickupValue } = simulateTick(sight, steer, jump, tuning);
    if (clearance < 0) return FAILED_SCORE * 3 + tick * 12 + clearance * 4;
    if (rabbit.y > sight.cameraY + SCREEN.height) return FAILED_SCORE * 4 + tick;
    closest = Math.min(closest, clearance);
    score += pickupValue * 130;
    if (floor) nearestEdge = Math.min(nearestEdge, roomOn(floor, rabbit, tuning));
    if (!floor || sight.clock <= plan.jumpAt) continue;
    if (floor.kind === 'spring' || ++restTicks >= (canVanish(floor) ? REST_TICKS * 0.75 : REST_TICKS)) {
      const bonus = floor.kind === 'moon' && sight.wantsMoon ? 500 : floor.kind === 'spring' ? 60 : 0;
      const risk = from.margin > 0 ? Math.max(0, 2 * from.margin - nearestEdge) * EDGE_COST : 0;
      return score + bonus - risk + from.rabbit.y - floor.y - tick * 0.6 + closest * 4;
    }
  }
  return FAILED_SCORE / 2 + from.rabbit.y - rabbit.y;
}

/** The plans to try. Many have a dodge, so they are tried only when no plan without one is good enough. */
function plansFor(sight: Sight, hold: number, dodges: readonly number[]): Plan[] {
  const { clock, rabbit } = sight;
  const rise = rabbit.grounded || rabbit.coyote > 0 ? 240 : 30 + Math.max(0, -rabbit.vy * Math.abs(rabbit.vy)) * 0.65;
  const noJump = [[-1, -1]];
  // A short hop needs two inputs to be on time, so an unsteady player makes only full jumps.
  const lengths = sight.margin > STEADY_MARGIN ? [8] : [2, 8];
  const jumps = (wait: number): number[][] =>
    lengths.map((holds) => [clock + wait * hold, clock + (wait + holds) * hold]);
  const takeOffs = [...noJump, ...[sight.jumpHeld ? 1 : 0, 2, 4].flatMap(jumps)];
  const inAir = sight.jumpHeld ? [[-1, clock + 4 * hold]] : rabbit.coyote > 0 ? jumps(0) : [];
  const timings = rabbit.grounded ? takeOffs : [...noJump, ...inAir];
  const plans: Plan[] = [];
  for (const { y, width } of sight.platforms) {
    if (y < rabbit.y - rise || (rabbit.grounded && dodges.length === 1 && y > rabbit.y)) continue;
    const edge = clamp(width / 2 - 12 - sight.margin, 0, 120);
    for (const aim of edge > 0 ? [0, -edge, edge] : [0]) {
      for (const [jumpAt = -1, releaseAt = -1] of timings) {
        if (rabbit.grounded && jumpAt < 0 && y < rabbit.y) continue;
        for (const holds of dodges) {
          plans.push({
            y,
            aim,
            jumpAt,
            releaseAt,
            dodge: Math.sign(holds),
            dodgeUntil: clock + Math.abs(holds) * hold,
          });
        }
      }
    }
  }
  return plans;
}

export function bestPlan(sight: Sight, hold: number, tuning: JumperTuning, isStuck: boolean): Plan | undefined {
  let best: Plan | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const dodges of [[0], [-2, 2, -4, 4]]) {
    for (const plan of plansFor(sight, hold, dodges)) {
      const score = scoreOf(plan, sight, hold, tuning) - (plan.jumpAt >= 0 ? sight.jumpCost : 0);
      if (score > bestScore) [best, bestScore] = [plan, score];
    }
    if (bestScore > (isStuck ? 80 : FAILED_SCORE / 3)) break;
  }
  return best;
}
