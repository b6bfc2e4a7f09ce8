import { centreOf, defineBot, TICKS_PER_SECOND } from 'oraksil';
import { type Box, type Car, collides, game, moveOnScreen, SCREEN } from './rules.ts';

/** The bot plans this many ticks ahead. */
const LOOK_AHEAD_TICKS = 72;
/** While it changes nothing, it plans again after this many ticks. */
const REPLAN_TICKS = 3;

/** What the bot sees: only what is on the screen. */
interface Sight {
  taxi: Box;
  cars: Car[];
}

/** Steer left (-1) or right (1) for some ticks, and then go straight. */
interface Plan {
  direction: number;
  ticks: number;
}

const PLANS: readonly Plan[] = [
  { direction: 0, ticks: 0 },
  ...[-1, 1].flatMap((direction) => [6, 12, 18, 30, 48].map((ticks) => ({ direction, ticks }))),
];

/** How bad it would be for the taxi to be here, this many ticks after the cars were seen. */
function dangerAt(taxi: Box, cars: readonly Car[], ticks: number): number {
  let danger = 0;
  for (const { x, y, width, height, speed } of cars) {
    const car = { x, y: y + speed * ticks, width, height };
    if (collides(taxi, car, 2)) danger += 100;
    else if (collides(taxi, car, -16)) danger += 3;
  }
  return danger;
}

/** Danger costs most, and more when it is soon. Long swerves and ending far from the middle cost a little. */
function costOf(plan: Plan, sight: Sight, ticksSinceSeen: number, steering: number): number {
  const taxi = { ...sight.taxi };
  let cost = plan.ticks / 6;
  for (let tick = 1; tick <= LOOK_AHEAD_TICKS; tick++) {
    if (tick <= plan.ticks) moveOnScreen(taxi, plan.direction * steering, 0);
    if (tick % 3 === 0) cost += dangerAt(taxi, sight.cars, ticksSinceSeen + tick) * (1.2 - tick / LOOK_AHEAD_TICKS);
  }
  return cost + Math.abs(centreOf(taxi).x - SCREEN.width / 2) / 25;
}

/** Tries every plan in its head, and follows the cheapest. */
export const bot = defineBot(game, {
  see: ({ taxi, cars }): Sight => ({
    taxi: { ...taxi },
    cars: cars.filter((car) => car.y + car.height > 0 && car.y < SCREEN.height).map((car) => ({ ...car })),
  }),
  begin({ tuning: { steering } }) {
    let waitTicks = 0;
    return {
      decide(sight, { held, since }) {
        if (waitTicks-- > 0) return held;
        // A slow bot sees an old picture, so it first repeats what it has pressed since then.
        const taxi = { ...sight.taxi };
        for (const { left, right } of since) moveOnScreen(taxi, (Number(right) - Number(left)) * steering, 0);

        const costs = PLANS.map((plan) => costOf(plan, { ...sight, taxi }, since.length, steering));
        const best = PLANS[costs.indexOf(Math.min(...costs))];
        const keys = { left: best?.direction === -1, right: best?.direction === 1 };
        waitTicks = keys.left === held.left && keys.right === held.right ? REPLAN_TICKS - 1 : 0;
        return keys;
      },
    };
  },
  goals: { classic: { name: 'stage 2', within: 2 * 60 * TICKS_PER_SECOND, reached: ({ stage }) => stage >= 2 } },
});
