import { SCREEN, type State } from './state.ts';

/** The top of the view at the start, which leaves the ground near its foot. */
export const FIRST_VIEW = 90 - SCREEN.height;

/** The view rises once the rabbit is above half height, and never sinks. */
export function scrollView({ camera, rabbit }: State): void {
  camera.y = Math.min(camera.y, rabbit.y - SCREEN.height / 2);
}
