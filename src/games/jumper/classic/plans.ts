// How the bot picks a move: it plays each plan on a copy of what it sees, and keeps the one that ends best.
// `hold` is the number of ticks for which the bot has to keep the same keys down.

import { centreOf, type Vector } from 'oraksil';
import type { Body } from 'oraksil/parts';
import { SCREEN } from '../sizes.ts';
import { type GameTuning, type Meteor, moveBody, type Platform, wrappedDistance } from './rules.ts';

/** What the bot sees: only what is on the screen. */
export interface Sight {
  clock: number;
  cameraY: number;
  rabbit: Body;
  jumpHeld: boolean;
  platforms: readonly Platform[];
  meteors: Meteor[];
}

/** Dodge left (-1) or right (1) until a tick, and then steer to a point. Hold jump from `jumpAt` until `releaseAt`. */
export interface Plan {
  readonly target: Vector;
  readonly dodge: number;
  readonly dodgeUntil: number;
  readonly jumpAt: number;
  readonly releaseAt: number;
}

const LOOK_AHEAD_TICKS = 96;
/** The rabbit must be safe for this long where it lands. */
const REST_TICKS = 24;
/** A plan's score is about the pixels that it climbs. Below this, it ends in a hit or a fall, or never lands. */
export const UNSAFE = -1000 / 3;

export function copySight(sight: Sight): Sight {
  return { ...sight, rabbit: { ...sight.rabbit }, meteors: sight.meteors.map((meteor) => ({ ...meteor })) };
}

const distanceTo = (x: number, from: number, { wrapMargin }: GameTuning): number =>
  wrappedDistance(from, x, SCREEN.width + 2 * wrapMargin);

/** Plays one tick, and gives the pixels between the rabbit and the nearest meteor. Below 0 is a hit. */
export function simulateTick(sight: Sight, steer: number, jumpHeld: boolean, tuning: GameTuning): number {
  const { rabbit } = sight;
  const below = sight.platforms.filter(({ y }) => y >= rabbit.y && y < sight.cameraY + SCREEN.height);
  moveBody(rabbit, { steer, jumpHeld, jumpPressed: jumpHeld && !sight.jumpHeld }, below, tuning);
  sight.jumpHeld = jumpHeld;
  sight.clock += 1;
  sight.cameraY = Math.min(sight.cameraY, rabbit.y - SCREEN.height / 2);

  let nearest = SCREEN.height;
  for (const meteor of sight.meteors) {
    meteor.x += meteor.vx;
    meteor.y += meteor.vy;
    const gapX = Math.abs(distanceTo(meteor.x, rabbit.x, tuning)) - 31;
    const gapY = Math.abs(rabbit.y - 22 - meteor.y) - 34;
    nearest = Math.min(nearest, Math.max(gapX, gapY));
  }
  return nearest;
}

export const isJumpHeld = (plan: Plan, clock: number): boolean => clock >= plan.jumpAt && clock < plan.releaseAt;

/** Steers so that the rabbit would slide to a stop at its target, unless that has scrolled off the screen. */
export function steerFor(plan: Plan, { clock, rabbit, platforms }: Sight, hold: number, tuning: GameTuning): number {
  if (clock < plan.dodgeUntil) return plan.dodge;
  if (!platforms.some(({ y }) => y === plan.target.y)) return 0;
  const stopX = rabbit.x - rabbit.vx / tuning.friction - rabbit.vx / 2;
  const distance = distanceTo(plan.target.x, stopX, tuning);
  const shortestMove = (hold * tuning.acceleration) / -tuning.friction;
  return Math.abs(distance) > shortestMove * 0.55 ? Math.sign(distance) : 0;
}

/** Height counts most. Time and passing close to a meteor cost a little. A late hit is better than an early one. */
export function scoreOf(plan: Plan, start: Sight, hold: number, tuning: GameTuning): number {
  const sight = copySight(start);
  let steer = 0;
  let restTicks = 0;
  let smallestGap = 20;
  for (let tick = 0; tick < LOOK_AHEAD_TICKS; tick++) {
    if (tick % hold === 0) steer = steerFor(plan, sight, hold, tuning);
    const gap = simulateTick(sight, steer, isJumpHeld(plan, sight.clock - (tick % hold)), tuning);
    if (gap < 0) return -3000 + tick * 12 + gap * 4;
    if (sight.rabbit.y > sight.cameraY + SCREEN.height) return -4000 + tick;
    smallestGap = Math.min(smallestGap, gap);
    if (sight.rabbit.grounded && sight.clock > plan.jumpAt) restTicks += 1;
    if (restTicks === REST_TICKS) return start.rabbit.y - sight.rabbit.y - tick * 0.6 + smallestGap * 4;
  }
  return -500 + start.rabbit.y - sight.rabbit.y;
}

/** No jump, and short and long jumps that start now or after a wait. In the air it can only keep the key down. */
function jumpsFor({ clock, rabbit, jumpHeld }: Sight, hold: number): Pick<Plan, 'jumpAt' | 'releaseAt'>[] {
  const noJump = { jumpAt: -1, releaseAt: -1 };
  if (!rabbit.grounded) return jumpHeld ? [noJump, { jumpAt: -1, releaseAt: clock + 4 * hold }] : [noJump];
  const starts = [jumpHeld ? 1 : 0, 2, 4].map((wait) => clock + wait * hold);
  return [noJump, ...starts.flatMap((jumpAt) => [2, 8].map((holds) => ({ jumpAt, releaseAt: jumpAt + holds * hold })))];
}

/** Every jump, to the middle and both ends of every platform in reach. A dodge is signed, and counted in holds. */
function plansFor(sight: Sight, hold: number, dodges: readonly number[]): Plan[] {
  const { clock, rabbit } = sight;
  const reach = rabbit.grounded ? 240 : 30 + Math.max(0, -rabbit.vy * Math.abs(rabbit.vy)) * 0.65;
  const mayGoDown = !rabbit.grounded || dodges.length > 1;
  return sight.platforms
    .filter(({ y }) => y >= rabbit.y - reach && (mayGoDown || y <= rabbit.y))
    .flatMap((platform) => {
      const needsJump = rabbit.grounded && platform.y < rabbit.y;
      const jumps = jumpsFor(sight, hold).filter(({ jumpAt }) => jumpAt >= 0 || !needsJump);
      const end = Math.min(platform.width / 2 - 12, 120);
      return [0, -end, end].flatMap((offset) =>
        jumps.map((jump) => ({ ...jump, target: { x: centreOf(platform).x + offset, y: platform.y } })),
      );
    })
    .flatMap((plan) =>
      dodges.map((dodge) => ({ ...plan, dodge: Math.sign(dodge), dodgeUntil: clock + Math.abs(dodge) * hold })),
    );
}

/** There are many plans with a dodge, so they are tried only when no plan without one is good enough. */
export function bestPlan(sight: Sight, hold: number, tuning: GameTuning, isStuck: boolean): Plan | undefined {
  let best: { plan?: Plan; score: number } = { score: Number.NEGATIVE_INFINITY };
  for (const dodges of [[0], [-2, 2, -4, 4], [-1, 1, -3, 3, -7, 7]]) {
    for (const plan of plansFor(sight, hold, dodges)) {
      const score = scoreOf(plan, sight, hold, tuning);
      if (score > best.score) best = { plan, score };
    }
    if (best.score > (isStuck ? 80 : UNSAFE)) break;
  }
  return best.plan;
}
