import { type Body, MODELS } from '../../models.ts';
import { isSolid } from '../hazards.ts';
import type { State } from '../state.ts';
import { hits } from '../taxi.ts';

const CAR_NAMES: Readonly<Record<Body, string>> = {
  saloon: 'car',
  hatchback: 'car',
  microcar: 'car',
  jeep: 'van or pickup',
  van: 'van or pickup',
  pickup: 'van or pickup',
  coupe: 'lane changer',
  roadster: 'lane changer',
  supercar: 'swerver',
  bus: 'bus or lorry',
  lorry: 'bus or lorry',
  tanker: 'bus or lorry',
  scooter: 'courier',
};

/** Names what the taxi has crashed into in this tick. */
export function whatWasHit({ taxi, cars, hazards }: State): string | undefined {
  const car = cars.find((each) => each.status === 'wrecked' && hits(taxi, each, 0));
  if (car) return CAR_NAMES[MODELS[car.model]?.body ?? 'saloon'];
  const hazard = hazards.find((each) => isSolid(each) && each.wasHit && hits(taxi, each, 0));
  return hazard && (hazard.kind === 'works' ? 'roadworks' : 'crates');
}
