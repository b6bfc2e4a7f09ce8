import * as blasts from './blasts.ts';
import { cars, taxi } from './cars.ts';
import * as hud from './hud.ts';
import * as lights from './lights.ts';
import { cruiser, duckBoat, gull, lamp, walkers } from './props.ts';
import * as roadway from './roadway.ts';
import { trees, verges, water } from './verges.ts';

export { PIXEL } from './cars.ts';

export const art = {
  taxi,
  cars,
  ...roadway,
  ...verges,
  ...lights,
  ...blasts,
  ...hud,
  water,
  trees,
  cruiser,
  duckBoat,
  gull,
  lamp,
  walkers,
};

export type Sprite = keyof typeof art;
