import { SCREEN } from '../sizes.ts';
import type { State } from './state.ts';

/** The camera goes up when the rabbit is in the top half of the screen. It never comes down. */
export function scrollCamera({ camera, rabbit }: State): void {
  camera.y = Math.min(camera.y, rabbit.y - SCREEN.height / 2);
}
