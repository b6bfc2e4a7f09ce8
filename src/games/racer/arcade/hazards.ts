import { centreOf, removeWhere } from 'oraksil';
import { topSpeedAt, yAt } from './road.ts';
import type { Hazard, RacerTick, RacerTuning, State, Taxi } from './state.ts';
import { hits } from './taxi.ts';
import { isGone } from './traffic.ts';

export function isSolid({ kind }: Pick<Hazard, 'kind'>): boolean {
  return kind === 'works' || kind === 'crates';
}

/** -1 for a gust to the left, 1 for one to the right, and 0 for anything else. */
export function gustOf({ kind }: Pick<Hazard, 'kind'>): number {
  return Number(kind === 'gustRight') - Number(kind === 'gustLeft');
}

/** Pixels a tick that the taxi is being blown to the right. */
export function windOn(taxi: Taxi, hazards: readonly Hazard[], tuning: RacerTuning): number {
  const gust = hazards.find((hazard) => gustOf(hazard) !== 0 && hits(taxi, hazard, 0));
  return gust ? gustOf(gust) * tuning.wind : 0;
}

export function scrollHazards(state: State): void {
  for (const hazard of state.hazards) hazard.y = yAt(hazard, state.odometer);
  removeWhere(state.hazards, isGone);
}

/** Oil takes the taxi's grip, and a puddle takes its speed. */
export function crossHazards(state: State, { tuning, emit }: RacerTick): void {
  const { taxi } = state;
  for (const hazard of state.hazards) {
    if (hazard.wasHit || isSolid(hazard) || !hits(taxi, hazard, tuning.inset)) continue;
    hazard.wasHit = true;
    if (hazard.kind === 'oil') {
      const away = centreOf(taxi).x < centreOf(hazard).x ? -1 : 1;
      taxi.vx += away * tuning.glanceKick;
      taxi.skidTicks = tuning.skidTicks;
      emit('slipped', centreOf(taxi));
    } else if (hazard.kind === 'puddle') {
      taxi.speed = Math.min(taxi.speed, topSpeedAt(state.stage, tuning) * tuning.crawlShare);
      emit('splashed', centreOf(taxi));
    } else emit('blown', centreOf(taxi));
  }
}
