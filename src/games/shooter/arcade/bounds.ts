import { containsPoint, type Vector } from 'oraksil';
import { SCREEN } from '../sizes.ts';

/** Whether a point is on the screen, and below the header, which ends at `top`. */
export function isInPlay(at: Vector, top: number): boolean {
  return at.y >= top && containsPoint(SCREEN, at);
}
