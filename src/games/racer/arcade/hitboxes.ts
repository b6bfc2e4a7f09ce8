import { inflate } from 'oraksil';
import type { Hitbox } from 'oraksil/browser';
import { isOnScreen } from './road.ts';
import type { RacerTuning, State } from './state.ts';

/** The shapes that the rules test, for the workshop to draw. */
export function hitboxes({ taxi, cars, hazards, stops }: State, { inset }: RacerTuning): Hitbox[] {
  return [inflate(taxi, -2 * inset), ...[...cars, ...hazards, ...stops].filter(isOnScreen)];
}
