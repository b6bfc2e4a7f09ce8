import { centreOf } from 'oraksil';
import { besideRoad, stageAt } from './road.ts';
import type { Car, RacerTick, State } from './state.ts';
import { multiplierOf } from './taxi.ts';

/** Where a near miss's points are shown: beside the road, above the combo. */
const POINTS_AT = { x: besideRoad(-1, 57), y: 600 };

export function advanceStage(state: State, { now, emit }: RacerTick): void {
  const stage = stageAt(state.odometer);
  if (stage === state.stage) return;
  state.stage = stage;
  state.stageStartTick = now;
  emit('stageBegan', undefined, stage);
}

export function scoreDistance(state: State, { tuning }: RacerTick): void {
  const pointsAt = (odometer: number): number => Math.floor(odometer / tuning.pixelsPerPoint);
  state.score += (pointsAt(state.odometer) - pointsAt(state.odometer - state.taxi.speed)) * multiplierOf(state, tuning);
}

function scoreNearMiss(state: State, car: Car, { tuning, emit }: RacerTick): void {
  const { taxi } = state;
  state.combo = Math.min(state.combo + 1, tuning.topCombo);
  state.comboTicks = tuning.comboTicks;
  const points = tuning.nearPoints * state.combo * multiplierOf(state, tuning);
  state.score += points;
  emit('nearMiss', { x: car.x < taxi.x ? taxi.x : taxi.x + taxi.width, y: centreOf(taxi).y }, state.combo - 1);
  emit('scored', POINTS_AT, points);
}

/** A car is judged as it drops behind the taxi, by the closest that it came. */
export function scoreNearMisses(state: State, tick: RacerTick): void {
  const { taxi } = state;
  for (const car of state.cars) {
    if (car.status !== 'approaching' || car.y + car.height <= taxi.y) continue;
    car.closestGap = Math.min(car.closestGap, Math.max(car.x - taxi.x - taxi.width, taxi.x - car.x - car.width));
    if (taxi.safeTicks > 0) car.status = 'passed';
    else if (car.y >= taxi.y + taxi.height / 2) {
      car.status = 'passed';
      if (car.closestGap <= tick.tuning.nearGap) scoreNearMiss(state, car, tick);
    }
  }
}

export function decayCombo(state: State, { tuning, emit }: RacerTick): void {
  if (state.combo === 0 || --state.comboTicks > 0) return;
  state.comboTicks = tuning.comboTicks;
  if (--state.combo === 0) emit('comboEnded');
}
