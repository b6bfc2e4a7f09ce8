import { centreOf } from 'oraksil';
import { stageAt } from './road.ts';
import type { Car, RacerTick, State } from './state.ts';
import { multiplierOf } from './taxi.ts';

/** Classic's stages begin at 1,000 points, 2,000, 4,000, 7,000, 11,000 and so on. */
export function scoreForStage(stage: number): number {
  return stage <= 1 ? 0 : 1000 + 500 * (stage - 1) * (stage - 2);
}

function beginStage(state: State, stage: number, { now, emit }: RacerTick): void {
  if (stage === state.stage) return;
  state.stage = stage;
  state.stageAt = now;
  emit('stageBegan', undefined, stage);
}

export function advanceStageByScore(state: State, tick: RacerTick): void {
  if (state.score >= scoreForStage(state.stage + 1)) beginStage(state, state.stage + 1, tick);
}

export function advanceStageByDistance(state: State, tick: RacerTick): void {
  beginStage(state, stageAt(state.odometer), tick);
}

export function scoreDistance(state: State, { tuning }: RacerTick): void {
  const marksBy = (odometer: number): number => Math.floor(odometer / tuning.pixelsPerPoint);
  state.score += (marksBy(state.odometer) - marksBy(state.odometer - state.taxi.speed)) * multiplierOf(state, tuning);
}

function scoreNearMiss(state: State, car: Car, { tuning, emit }: RacerTick): void {
  const { taxi } = state;
  state.combo = Math.min(state.combo + 1, tuning.topCombo);
  state.comboTicks = tuning.comboTicks;
  const points = tuning.nearPoints * state.combo * multiplierOf(state, tuning);
  state.score += points;
  emit('nearMiss', { x: car.x < taxi.x ? taxi.x : taxi.x + taxi.width, y: centreOf(taxi).y }, state.combo - 1);
  emit('scored', { x: centreOf(car).x, y: taxi.y }, points);
}

/** A car is judged as it drops behind the taxi, by the closest that it came. */
export function scoreNearMisses(state: State, tick: RacerTick): void {
  const { taxi } = state;
  for (const car of state.cars) {
    if (car.fate !== 'coming' || car.y + car.height <= taxi.y) continue;
    car.closest = Math.min(car.closest, Math.max(car.x - taxi.x - taxi.width, taxi.x - car.x - car.width));
    if (taxi.safeTicks > 0) car.fate = 'passed';
    else if (car.y >= taxi.y + taxi.height / 2) {
      car.fate = 'passed';
      if (car.closest <= tick.tuning.nearGap) scoreNearMiss(state, car, tick);
    }
  }
}

export function coolCombo(state: State, { tuning, emit }: RacerTick): void {
  if (state.combo === 0 || --state.comboTicks > 0) return;
  state.comboTicks = tuning.comboTicks;
  if (--state.combo === 0) emit('comboEnded');
}
