import type { Rect } from 'oraksil';
import { isSignposted } from '../fares.ts';
import { isOnScreen } from '../road.ts';
import type { Car, Hazard, State, Stop, Taxi } from '../state.ts';

/** A car as a player sees it: where it is, how it moves and what its indicators show, but not what it has planned. */
export interface SeenCar extends Rect, Pick<Car, 'closingRate' | 'signal'> {
  isWrecked: boolean;
}

export interface Sight {
  taxi: Taxi;
  stage: number;
  cars: SeenCar[];
  hazards: Hazard[];
  /** The next stop, from when its signpost shows. */
  stop: Stop | undefined;
}

export function see({ taxi, stage, cars, hazards, stops }: State): Sight {
  const stop = stops.find((each) => isSignposted(each) && each.y < taxi.y);
  return {
    taxi: { ...taxi },
    stage,
    cars: cars.filter(isOnScreen).map(({ x, y, width, height, closingRate, signal, status }) => ({
      x,
      y,
      width,
      height,
      closingRate,
      signal,
      isWrecked: status === 'wrecked',
    })),
    hazards: hazards.filter(isOnScreen).map((hazard) => ({ ...hazard })),
    stop: stop && { ...stop },
  };
}
