import { defineBot, TICKS_PER_SECOND } from 'oraksil';
import { advance, copyScene, type Scene, sceneOf } from './forecast.ts';
import { across, lapWidth, steering } from './rabbit.ts';
import { jumper } from './rules.ts';
import { HEIGHT, type JumperTuning, type Ledge, type Mover } from './state.ts';

/** A way to reach a place on a platform. Times are ticks of the game's clock. */
interface Plan {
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
const DOOMED = -1000;

/** Ticks without getting higher after which it gives up, so that a check of an impossible climb ends quickly. */
const PATIENCE = 12 * TICKS_PER_SECOND;

/** Steers so that letting go would leave the rabbit nearest its aim. */
function steerFor(plan: Plan, scene: Scene, hold: number, tuning: JumperTuning): number {
  if (scene.clock < plan.swerveUntil) return plan.swerve;
  const ledge = scene.ledges.find(({ y }) => y === plan.y);
  if (!ledge) return 0;
  const { x, vx } = scene.rabbit;
  const goal = ledge.x + ledge.width / 2 + plan.aim + (scene.rabbit.grounded ? 0 : ledge.vx * hold);
  const gap = across(x - vx / tuning.friction - vx / 2, goal, lapWidth(tuning));
  const nudge = (hold * tuning.acceleration) / -tuning.friction;
  return Math.abs(gap) > nudge * 0.55 ? Math.sign(gap) : 0;
}

const jumpsAt = (plan: Plan, clock: number): boolean => clock >= plan.jumpAt && clock < plan.releaseAt;
const isFleeting = (ledge: Ledge): boolean => ledge.kind === 'crumbling' || ledge.kind === 'blinking';

/** Plays a plan out, and weighs the height and prizes that it gains against its time and its close shaves. */
function worthOf(plan: Plan, from: Scene, hold: number, tuning: JumperTuning): number {
  const scene = copyScene(from);
  const { rabbit } = scene;
  let [worth, steer, settled, closest] = [0, 0, 0, 20];
  for (let tick = 0; tick < HORIZON; tick++) {
    if (tick % hold === 0) steer = steerFor(plan, scene, hold, tuning);
    const jump = jumpsAt(plan, scene.clock - (tick % hold));
    const { floor, clearance, prizes } = advance(scene, steer, jump, tuning);
    if (clearance < 0) return DOOMED * 3 + tick * 12 + clearance * 4;
    if (rabbit.y > scene.viewTop + HEIGHT) return DOOMED * 4 + tick;
    closest = Math.min(closest, clearance);
    worth += prizes * 130;
    if (!floor || scene.clock <= plan.jumpAt) continue;
    if (floor.kind === 'spring' || ++settled >= (isFleeting(floor) ? SETTLE * 0.75 : SETTLE)) {
      const bonus = floor.kind === 'moon' && scene.wantsMoon ? 500 : floor.kind === 'spring' ? 60 : 0;
      return worth + bonus + from.rabbit.y - floor.y - tick * 0.6 + closest * 4;
    }
  }
  return DOOMED / 2 + from.rabbit.y - rabbit.y;
}

/** The plans worth trying. Swerves are many, so they are tried only when nothing plain will do. */
function plansFor(scene: Scene, hold: number, swerves: readonly number[]): Plan[] {
  const { clock, rabbit } = scene;
  const rise = rabbit.grounded || rabbit.coyote > 0 ? 240 : 30 + Math.max(0, -rabbit.vy * Math.abs(rabbit.vy)) * 0.65;
  const noJump = [[-1, -1]];
  const jumps = (wait: number): number[][] =>
    [2, 8].map((beats) => [clock + wait * hold, clock + (wait + beats) * hold]);
  const takeOffs = [...noJump, ...[scene.jumpHeld ? 1 : 0, 2, 4].flatMap(jumps)];
  const inAir = scene.jumpHeld ? [[-1, clock + 4 * hold]] : rabbit.coyote > 0 ? jumps(0) : [];
  const timings = rabbit.grounded ? takeOffs : [...noJump, ...inAir];
  const plans: Plan[] = [];
  for (const { y, width } of scene.ledges) {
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

function bestPlan(scene: Scene, hold: number, tuning: JumperTuning, isStuck: boolean): Plan | undefined {
  let best: Plan | undefined;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (const swerves of [[0], [-2, 2, -4, 4]]) {
    for (const plan of plansFor(scene, hold, swerves)) {
      const worth = worthOf(plan, scene, hold, tuning);
      if (worth > bestWorth) [best, bestWorth] = [plan, worth];
    }
    if (bestWorth > (isStuck ? 80 : DOOMED / 3)) break;
  }
  return best;
}

export const bot = defineBot(jumper, {
  see: sceneOf,
  begin({ tuning }) {
    let plan: Plan | undefined;
    let nextThought = 0;
    let [highest, climbedAt] = [0, 0];
    let wanted = { left: false, right: false, jump: false, fire: false };
    return {
      decide(sight, { held, hold, since }) {
        if (sight.clock + since.length < nextThought) return wanted;
        const scene = copyScene(sight);
        scene.jumpHeld = (since[0] ?? held).jump && !(scene.rabbit.grounded && since.length > 0);
        for (const input of since) advance(scene, steering(input), input.jump, tuning);
        scene.jumpHeld = held.jump;
        const { clock, rabbit } = scene;
        nextThought = clock + hold;
        if (rabbit.grounded && rabbit.y < highest) [highest, climbedAt] = [rabbit.y, clock];

        if (clock - climbedAt > PATIENCE) return {};

        const isDone =
          !plan || (rabbit.grounded && clock > plan.jumpAt) || Math.abs(rabbit.vy) < 2.5 !== rabbit.grounded;
        if (!plan || isDone || worthOf(plan, scene, hold, tuning) < DOOMED / 3) {
          plan = bestPlan(scene, hold, tuning, rabbit.grounded && clock - climbedAt > 4 * TICKS_PER_SECOND);
        }
        const steer = plan ? steerFor(plan, scene, hold, tuning) : 0;
        const isOverhead = ({ x, y }: Mover): boolean => y < rabbit.y && Math.abs(x - rabbit.x) < 90;
        const fire = !held.fire && (scene.meteors.some(isOverhead) || scene.enemies.some(isOverhead));
        wanted = { left: steer < 0, right: steer > 0, jump: plan !== undefined && jumpsAt(plan, clock), fire };
        return wanted;
      },
    };
  },
  goals: {
    arcade: { name: 'the Moon', within: 360 * TICKS_PER_SECOND, reached: (state) => state.moon === 'reached' },
    classic: {
      name: '3,000 pixels of height',
      within: 112 * TICKS_PER_SECOND,
      reached: (state) => state.height >= 3000,
      missed: (state) => state.hearts === 0,
    },
  },
});
