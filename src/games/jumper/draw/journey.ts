import { lerp } from 'oraksil';
import { FLIGHT_HEIGHT } from '../course.ts';
import type { State } from '../state.ts';
import type { JumperScreen } from './screen.ts';

/** The flights at which the rooftops give way to cloud, and the cloud to space. */
export const CLOUDS_FROM = 5;
export const SPACE_FROM = 14;

/** How far the rabbit is on its way to the Moon, from 0 to 1. Height and rice cakes both count. */
export function moonProgress({ tuning }: JumperScreen, state: State): number {
  const climbed = Math.min(1, state.height / (tuning.moonFlight * FLIGHT_HEIGHT));
  return state.moon === 'reached' ? 1 : climbed * lerp(0.8, 1, Math.min(1, (state.cakes + 1) / (tuning.moonCakes + 1)));
}
