import { centreOf, type Hands, type Rect } from 'oraksil';
import { SCREEN } from '../road.ts';
import type { channels, RacerTuning } from '../state.ts';
import { hits, type Keys, steerFreely } from '../taxi.ts';
import type { Sight } from './sight.ts';

const WAYS: readonly Keys[] = [
  { left: false, right: false, up: false, down: false },
  { left: true, right: false, up: false, down: false },
  { left: false, right: true, up: false, down: false },
];

/** Ticks that the bot looks ahead, and the lengths of swerve that it weighs up. */
const HORIZON = 72;
const SWERVES = [6, 12, 18, 30, 48];

function dangerTo(taxi: Rect, cars: Sight['cars'], ticks: number): number {
  let danger = 0;
  for (const car of cars) {
    const ahead = { x: car.x, y: car.y + car.speed * ticks, width: car.width, height: car.height };
    if (hits(taxi, ahead, 2)) danger += 100;
    else if (hits(taxi, ahead, -16)) danger += 3;
  }
  return danger;
}

/** Classic: weighs up swerves of a few lengths to either side, and keeps to the middle when nothing is coming. */
export function dodge(
  { taxi: seen, cars }: Sight,
  { since }: Hands<typeof channels>,
  tuning: RacerTuning,
): Partial<Keys> {
  const start = { ...seen };
  for (const keys of since) steerFreely(start, keys, tuning);
  const costOf = (keys: Keys, length: number): number => {
    const taxi = { ...start };
    let cost = length / 6;
    for (let tick = 1; tick <= HORIZON; tick++) {
      if (tick <= length) steerFreely(taxi, keys, tuning);
      if (tick % 3 === 0) cost += dangerTo(taxi, cars, since.length + tick) * (1.2 - tick / HORIZON);
    }
    return cost + Math.abs(centreOf(taxi).x - SCREEN.width / 2) / 25;
  };
  const plans = WAYS.flatMap((keys, index) =>
    (index === 0 ? [0] : SWERVES).map((length) => ({ keys, cost: costOf(keys, length) })),
  );
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best)).keys;
}
