import { type Body, MODELS } from '../models.ts';
import { SCREEN } from '../sizes.ts';
import type { Car, Driver } from './state.ts';

/** Each body always has the same kind of driver, so a player can tell what a car will do. */
const DRIVER_OF: Readonly<Record<Body, Driver>> = {
  saloon: 'steady',
  hatchback: 'steady',
  microcar: 'steady',
  jeep: 'steady',
  van: 'steady',
  pickup: 'steady',
  coupe: 'changer',
  roadster: 'changer',
  supercar: 'swerver',
  bus: 'bus',
  lorry: 'bus',
  tanker: 'bus',
  scooter: 'courier',
};

function modelsOf(driver: Driver): number[] {
  return MODELS.filter(({ body }) => DRIVER_OF[body] === driver).map(({ model }) => model);
}

/** The indices of the models that each kind of driver has. */
export const MODELS_OF: Readonly<Record<Driver, readonly number[]>> = {
  steady: modelsOf('steady'),
  changer: modelsOf('changer'),
  swerver: modelsOf('swerver'),
  bus: modelsOf('bus'),
  courier: modelsOf('courier'),
};

/** A car that keeps its lane, not yet placed on the road. */
export function newCar(model: number): Car {
  const { width = 0, height = 0 } = MODELS[model] ?? {};
  return {
    x: 0,
    y: 0,
    width,
    height,
    entersAt: 0,
    closingRate: 1,
    model,
    driver: 'steady',
    fromX: 0,
    toX: 0,
    turnAt: 0,
    signal: 'none',
    closestGap: SCREEN.width,
    status: 'approaching',
  };
}
