import { cars, taxi } from './cars.ts';
import * as lights from './lights.ts';
import { cruiser, duckBoat, gull, lamp, walkers } from './props.ts';
import * as roadway from './roadway.ts';
import { trees, verges, water } from './verges.ts';

export const art = {
  taxi,
  cars,
  ...roadway,
  ...verges,
  ...lights,
  water,
  trees,
  cruiser,
  duckBoat,
  gull,
  lamp,
  walkers,
};
