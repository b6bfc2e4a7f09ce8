import { across, lapWidth } from '../rabbit.ts';
import { type JumperTuning, type Ledge, SCREEN } from '../state.ts';
import { advance } from './forecast.ts';
import { copySight, type Sight } from './sight.ts';

/** A way to reach a place on a platform. Times are ticks of the game's clock. */
export interface Plan {
  /** The height of the platform, which names it. */
  readonly y: number;
  /** Pixels right of its middle. */
  readonly aim: number;
  /** The jump button is held from the first of these to the second. */
  readonly jumpAt: number;
  readonly releaseAt: number;
  /** A swerve to begin with: which way, and until when. */
  readonly swerve: number;
  readonly swerveUntil: number;
}

/** Ticks that a plan is followed ahead, and that the rabbit must then be safe for where it lands. */
const HORIZON = 96;
const SETTLE = 24;
/** A plan's worth is in pixels of height. Below this one, it ends in a hit or a fall. */
export const DOOMED = -1000;

/** Steers so that letting go would leave the rabbit nearest its aim. */
export function steerFor(plan: Plan, sight: Sight, hold: number, tuning: JumperTuning): number {
  if (sight.clock < plan.swerveUntil) return plan.swerve;
  const ledge = sight.ledges.find(({ y }) => y === plan.y);
  if (!ledge) return 0;
  const { x, vx } = sight.rabbit;
  const goal = ledge.x + ledge.width / 2 + plan.aim + (sight.rabbit.grounded ? 0 : ledge.vx * hold);
  const gap = across(x - vx / tuning.friction - vx / 2, goal, lapWidth(tuning));
  const nudge = (hold * tuning.acceleration) / -tuning.friction;
  return Math.abs(gap) > nudge * 0.55 ? Math.sign(gap) : 0;
}

export const jumpsAt = (plan: Plan, clock: number): boolean => clock >= plan.jumpAt && clock < plan.releaseAt;
const isFleeting = (ledge: Ledge): boolean => ledge.kind === 'crumbling' || ledge.kind === 'blinking';

/** Plays a plan out, and weighs the height and prizes that it gains against its time and its close shaves. */
export function worthOf(plan: Plan, from: Sight, hold: number, tuning: JumperTuning): number {
  const sight = copySight(from);
  const { rabbit } = sight;
  let [worth, steer, settled, closest] = [0, 0, 0, 20];
  for (let tick = 0; tick < HORIZON; tick++) {
    if (tick % hold === 0) steer = steerFor(plan, sight, hold, tuning);
    const jump = jumpsAt(plan, sight.clock - (tick % hold));
    const { floor, clearance, prizes } = advance(sight, steer, jump, tuning);
    if (clearance < 0) return DOOMED * 3 + tick * 12 + clearance * 4;
    if (rabbit.y > sight.viewTop + SCREEN.height) return DOOMED * 4 + tick;
    closest = Math.min(closest, clearance);
    worth += prizes * 130;
    if (!floor || sight.clock <= plan.jumpAt) continue;
    if (floor.kind === 'spring' || ++settled >= (isFleeting(floor) ? SETTLE * 0.75 : SETTLE)) {
      const bonus = floor.kind === 'moon' && sight.wantsMoon ? 500 : floor.kind === 'spring' ? 60 : 0;
      return worth + bonus + from.rabbit.y - floor.y - tick * 0.6 + closest * 4;
    }
  }
  return DOOMED / 2 + from.rabbit.y - rabbit.y;
}

/** The plans worth trying. Swerves are many, so they are tried only when nothing plain will do. */
function plansFor(sight: Sight, hold: number, swerves: readonly number[]): Plan[] {
  const { clock, rabbit } = sight;
  const rise = rabbit.grounded || rabbit.coyote > 0 ? 240 : 30 + Math.max(0, -rabbit.vy * Math.abs(rabbit.vy)) * 0.65;
  const noJump = [[-1, -1]];
  const jumps = (wait: number): number[][] =>
    [2, 8].map((beats) => [clock + wait * hold, clock + (wait + beats) * hold]);
  const takeOffs = [...noJump, ...[sight.jumpHeld ? 1 : 0, 2, 4].flatMap(jumps)];
  const inAir = sight.jumpHeld ? [[-1, clock + 4 * hold]] : rabbit.coyote > 0 ? jumps(0) : [];
  const timings = rabbit.grounded ? takeOffs : [...noJump, ...inAir];
  const plans: Plan[] = [];
  for (const { y, width } of sight.ledges) {
    if (y < rabbit.y - rise || (rabbit.grounded && swerves.length === 1 && y > rabbit.y)) continue;
    const edge = Math.min(width / 2 - 12, 120);
    for (const aim of [0, -edge, edge]) {
      for (const [jumpAt = -1, releaseAt = -1] of timings) {
        if (rabbit.grounded && jumpAt < 0 && y < rabbit.y) continue;
        for (const beats of swerves) {
          plans.push({
            y,
            aim,
            jumpAt,
            releaseAt,
            swerve: Math.sign(beats),
            swerveUntil: clock + Math.abs(beats) * hold,
          });
        }
      }
    }
  }
  return plans;
}

export function bestPlan(sight: Sight, hold: number, tuning: JumperTuning, isStuck: boolean): Plan | undefined {
  let best: Plan | undefined;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (const swerves of [[0], [-2, 2, -4, 4]]) {
    for (const plan of plansFor(sight, hold, swerves)) {
      const worth = worthOf(plan, sight, hold, tuning);
      if (worth > bestWorth) [best, bestWorth] = [plan, worth];
    }
    if (bestWorth > (isStuck ? 80 : DOOMED / 3)) break;
  }
  return best;
}
