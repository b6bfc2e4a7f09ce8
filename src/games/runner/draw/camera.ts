import type { Vector } from 'oraksil';
import { CHILD_ON_SCREEN, SCREEN } from '../sizes.ts';
import type { RunnerScreen } from './screen.ts';

export const PORTRAIT = { width: 860, height: 1080 };
/** Upright, the child is further left, which leaves over 30 ticks of land ahead at any speed. */
const CHILD_ON_PORTRAIT = 300;

/** The camera moves only sideways. An upright screen shows more sky. */
export function cameraFollowing(screen: RunnerScreen, child: Vector): Vector {
  return { x: child.x - (screen.portrait ? CHILD_ON_PORTRAIT : CHILD_ON_SCREEN), y: SCREEN.height - screen.height };
}
