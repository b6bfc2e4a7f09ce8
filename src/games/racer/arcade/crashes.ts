import { approach, centreOf, clamp, intersection, type Rect } from 'oraksil';
import { isSolid } from './hazards.ts';
import { ROAD, topSpeedAt } from './road.ts';
import type { RacerTick, State } from './state.ts';
import { hits } from './taxi.ts';

function loseLife(state: State, other: Rect, { emit }: RacerTick): void {
  state.lives--;
  state.crashes++;
  emit('crashed', centreOf(intersection(state.taxi, other) ?? other));
  if (state.lives === 0) emit('wrecked', centreOf(state.taxi));
}

/** Throws the taxi clear if the hit is only a glancing one, and says whether it was. */
function glanceOff(state: State, other: Rect, { tuning, emit }: RacerTick): boolean {
  const { taxi } = state;
  const away = centreOf(taxi).x < centreOf(other).x ? -1 : 1;
  const clearX = away < 0 ? other.x - taxi.width + tuning.inset : other.x + other.width - tuning.inset;
  if (Math.abs(clearX - taxi.x) > tuning.glanceDepth) return false;
  if (taxi.skidTicks < tuning.skidTicks / 2) emit('glanced', centreOf(intersection(taxi, other) ?? taxi));
  taxi.x = clamp(clearX + away, ROAD.x, ROAD.x + ROAD.width - taxi.width);
  taxi.vx = away * tuning.glanceKick;
  taxi.skidTicks = tuning.skidTicks;
  taxi.speed = Math.min(taxi.speed, topSpeedAt(state.stage, tuning) * tuning.cruiseShare);
  return true;
}

/** Resolves a hit on something solid, and says whether it was a crash. */
function resolveHit(state: State, other: Rect, tick: RacerTick): boolean {
  const { taxi } = state;
  state.combo = 0;
  if (glanceOff(state, other, tick)) return false;
  loseLife(state, other, tick);
  taxi.safeTicks = tick.tuning.safeTicks;
  taxi.skidTicks = 0;
  taxi.speed = topSpeedAt(state.stage, tick.tuning) * tick.tuning.crawlShare;
  return true;
}

/** A glancing hit causes a skid. A crash costs a life and gives protection. */
export function resolveHits(state: State, tick: RacerTick): void {
  const { taxi } = state;
  taxi.safeTicks = Math.max(taxi.safeTicks - 1, 0);
  const isHit = (other: Rect): boolean => taxi.safeTicks === 0 && hits(taxi, other, tick.tuning.inset);
  for (const car of state.cars) {
    if (car.status !== 'wrecked' && isHit(car)) car.status = resolveHit(state, car, tick) ? 'wrecked' : 'touched';
  }
  for (const hazard of state.hazards) {
    if (isSolid(hazard) && !hazard.wasHit && isHit(hazard)) hazard.wasHit = resolveHit(state, hazard, tick);
  }
}

/** The wreck slides to a stop, and the traffic stops with it. */
export function slideToStop(state: State): void {
  const { taxi } = state;
  state.endingTicksLeft--;
  taxi.speed = approach(taxi.speed, 0, 0.2);
  state.odometer += taxi.speed;
  for (const thing of [...state.hazards, ...state.stops]) thing.y += taxi.speed;
  for (const car of state.cars) car.y += taxi.speed * car.closingRate;
}
