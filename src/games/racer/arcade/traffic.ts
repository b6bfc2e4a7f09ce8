import { cos, lerp, removeWhere, smoothstep } from 'oraksil';
import { SCREEN } from '../sizes.ts';
import { yAt } from './road.ts';
import type { Car, Oncoming, RacerTick, State } from './state.ts';

/** Pixels that a changer comes down the screen while it moves over. */
const CHANGE_LENGTH = 190;
/** Pixels that a swerver comes down the screen in one weave, there and back. */
export const WEAVE_LENGTH = 460;
/** Pixels that it swings to either side of a lane line. */
export const SWERVE = 26;
/** Pixels below the screen at which things are removed: their headlights reach back this far. */
const DESPAWN_MARGIN = 140;

/** Where a car is across the road when its lower edge is at this y. */
export function xAt(car: Pick<Car, 'driver' | 'fromX' | 'toX' | 'turnAt'>, lowerEdge: number): number {
  const progress = lowerEdge - car.turnAt;
  if (car.driver === 'swerver') return lerp(car.fromX, car.toX, (1 - cos((360 * progress) / WEAVE_LENGTH)) / 2);
  if (car.driver !== 'changer') return car.fromX;
  return lerp(car.fromX, car.toX, smoothstep(progress / CHANGE_LENGTH));
}

function signalAt(car: Car, lowerEdge: number): Car['signal'] {
  if (car.driver === 'swerver' || car.status === 'wrecked') return 'both';
  if (car.driver !== 'changer' || lowerEdge <= 0 || lowerEdge > car.turnAt + CHANGE_LENGTH) return 'none';
  return car.toX < car.fromX ? 'left' : 'right';
}

export function isGone({ y }: Oncoming): boolean {
  return y > SCREEN.height + DESPAWN_MARGIN;
}

/** Traffic flows with the taxi: where each car is depends on the odometer alone, so no pedal can close a gap. */
export function driveTraffic(state: State, { emit }: RacerTick): void {
  for (const car of state.cars) {
    car.y = yAt(car, state.odometer);
    const lowerEdge = car.y + car.height;
    if (car.status !== 'wrecked') car.x = xAt(car, lowerEdge);
    const signal = signalAt(car, lowerEdge);
    if (car.signal === 'none' && (signal === 'left' || signal === 'right')) emit('indicated', car);
    car.signal = signal;
  }
  removeWhere(state.cars, isGone);
}
