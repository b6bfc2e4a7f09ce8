import { ROAD } from '../road.ts';
import type { RacerTuning, Taxi } from '../state.ts';
import { steerOnRoad } from '../taxi.ts';

/** A part of the road's width that costs something to be in, for one tick. */
export interface Zone {
  /** The taxi's x must not lie between these. */
  readonly from: number;
  readonly to: number;
  readonly cost: number;
  /** What passing close by is worth. */
  readonly nearMissReward: number;
}

/** What the bot expects one tick of the future to hold. */
export interface FutureTick {
  readonly zones: Zone[];
  wind: number;
  /** The x at which it would like to be, and the cost of each pixel away from there. */
  targetX: number;
  targetWeight: number;
}

export interface Route {
  /** The direction to steer now: -1, 0 or 1. */
  readonly direction: number;
  readonly cost: number;
}

/** A route so far: where it has got to, and the direction that it last steered. */
interface Branch extends Route {
  readonly x: number;
  readonly vx: number;
  readonly last: number;
}

/** A route that costs this much more than the cheapest is followed no further. */
const PRUNE_COST = 900;

/** Pixels that an exact bot likes to have to spare, and the pixels beyond that within which a pass is a near miss. */
export const MARGIN = 7;
const CLOSE = 9;

/** How the bot steers. */
interface Steering {
  /** Ticks from one choice to the next. */
  readonly hold: number;
  /** The direction that it is steering now. */
  readonly held: number;
  /** Pixels that it likes to have to spare. */
  readonly margin: number;
  /** What each change of direction costs a route. */
  readonly turnCost: number;
}

function costAt(x: number, { zones, targetX, targetWeight }: FutureTick, margin: number): number {
  let cost = Math.abs(x - targetX) * targetWeight;
  for (const zone of zones) {
    const spare = Math.max(zone.from - x, x - zone.to);
    if (spare < 0) cost += zone.cost * (1 - spare / 20);
    else if (spare < margin) cost += (zone.cost * (margin - spare)) / (150 * (margin / MARGIN));
    else if (spare < MARGIN + CLOSE) cost -= zone.nearMissReward;
  }
  return cost;
}

/** The cheapest route through the ticks ahead, steering again every `hold` ticks. Routes that meet are merged. */
export function findRoute(
  start: Taxi,
  future: readonly FutureTick[],
  { hold, held, margin, turnCost }: Steering,
  tuning: RacerTuning,
): Route {
  const taxi = { ...start };
  let routes: Branch[] = [{ x: taxi.x, vx: taxi.vx, direction: held, last: held, cost: 0 }];
  for (let first = 0; first < future.length; first += hold) {
    const ticks = future.slice(first, first + hold);
    const best: Branch[] = [];
    for (const route of routes) {
      for (let direction = -1; direction <= 1; direction++) {
        taxi.x = route.x;
        taxi.vx = route.vx;
        taxi.skidTicks = Math.max(start.skidTicks - first, 0);
        let cost = route.cost + (direction === route.last ? 0 : turnCost);
        for (const futureTick of ticks) {
          steerOnRoad(taxi, direction, futureTick.wind, tuning);
          cost += costAt(taxi.x, futureTick, margin);
        }
        const bucket = Math.round((taxi.x - ROAD.x) / 16) * 3 + direction + 1;
        if (cost >= (best[bucket]?.cost ?? Number.POSITIVE_INFINITY)) continue;
        best[bucket] = {
          x: taxi.x,
          vx: taxi.vx,
          direction: first === 0 ? direction : route.direction,
          last: direction,
          cost,
        };
      }
    }
    const least = best.reduce((cost, route) => Math.min(cost, route.cost), Number.POSITIVE_INFINITY);
    routes = best.filter(({ cost }) => cost < least + PRUNE_COST);
  }
  return routes.reduce((cheapest, route) => (route.cost < cheapest.cost ? route : cheapest));
}
