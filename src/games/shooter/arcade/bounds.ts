import { containsPoint, type Vector } from 'oraksil';
import { SCREEN } from '../sizes.ts';

export function isOnScreen(at: Vector): boolean {
  return containsPoint(SCREEN, at);
}
