import type { Size } from 'oraksil';
import { SCREEN } from './road.ts';
import type { Car, Driver } from './state.ts';

function roundHalfToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}

/** The tutorial's rule: a picture up to 55 pixels wide loses 15 of them, and keeps its proportions. */
export function fittedSize({ width, height }: Size): Size {
  if (width > 55) return { width, height };
  return { width: width - 15, height: roundHalfToEven((height * (width - 15)) / width) };
}

/** Each body's size before fitting, who drives it in Arcade, and the liveries that it comes in. */
const BODIES = {
  saloon: { width: 55, height: 121, driver: 'steady', liveries: ['white', 'silver', 'blackTop', 'police', 'cab'] },
  hatchback: { width: 51, height: 99, driver: 'steady', liveries: ['white', 'blue', 'green'] },
  microcar: { width: 47, height: 82, driver: 'steady', liveries: ['cream', 'sky', 'green'] },
  jeep: { width: 55, height: 118, driver: 'steady', liveries: ['forest', 'sand', 'blackTop'] },
  van: { width: 55, height: 132, driver: 'steady', liveries: ['silver', 'ambulance', 'parcel'] },
  pickup: { width: 55, height: 129, driver: 'steady', liveries: ['melons', 'cabbages', 'gas'] },
  coupe: { width: 51, height: 110, driver: 'changer', liveries: ['plain', 'striped', 'blackTop'] },
  roadster: { width: 51, height: 105, driver: 'changer', liveries: ['plain', 'striped'] },
  supercar: { width: 55, height: 113, driver: 'swerver', liveries: ['red', 'striped', 'magenta', 'neon'] },
  bus: { width: 56, height: 168, driver: 'bus', liveries: ['blue', 'green', 'red', 'tour'] },
  lorry: { width: 56, height: 140, driver: 'bus', liveries: ['freight', 'fish', 'post'] },
  tanker: { width: 56, height: 148, driver: 'bus', liveries: ['fuel', 'milk'] },
  scooter: { width: 39, height: 88, driver: 'courier', liveries: ['noodles', 'chicken'] },
} as const;

export type Body = keyof typeof BODIES;
export type Livery<Name extends Body> = (typeof BODIES)[Name]['liveries'][number];

export interface Model extends Readonly<Size> {
  readonly body: Body;
  readonly livery: string;
  readonly driver: Driver;
}

/** The forty cars, each at its fitted size. */
export const MODELS: readonly Model[] = (Object.keys(BODIES) as Body[]).flatMap((body) => {
  const { driver, liveries, ...source } = BODIES[body];
  return liveries.map((livery) => ({ body, livery, driver, ...fittedSize(source) }));
});

function modelsOf(driver: Driver): number[] {
  return [...MODELS.keys()].filter((model) => MODELS[model]?.driver === driver);
}

/** The indices of the models that each kind of driver has. */
export const MODELS_OF: Readonly<Record<Driver, readonly number[]>> = {
  steady: modelsOf('steady'),
  changer: modelsOf('changer'),
  swerver: modelsOf('swerver'),
  bus: modelsOf('bus'),
  courier: modelsOf('courier'),
};

/** A car that holds its line, not yet placed on the road. */
export function newCar(model: number): Car {
  const { width = 0, height = 0 } = MODELS[model] ?? {};
  return {
    x: 0,
    y: 0,
    width,
    height,
    entry: 0,
    closing: 1,
    model,
    speed: 0,
    driver: 'steady',
    fromX: 0,
    toX: 0,
    turnAt: 0,
    signal: 'none',
    closest: SCREEN.width,
    fate: 'coming',
  };
}
