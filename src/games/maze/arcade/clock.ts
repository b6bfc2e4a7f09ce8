import { TICKS_PER_SECOND } from 'oraksil';
import type { MazeTick, State } from './state.ts';

/** The last seconds, which each have a beep. */
export const HURRY_TICKS = 10 * TICKS_PER_SECOND;

export function runClock(state: State, { emit }: MazeTick): void {
  state.ticksLeft--;
  if (state.ticksLeft === 0) {
    state.cat.isMoving = false;
    emit('closed', state.cat.centre);
  } else if (state.ticksLeft <= HURRY_TICKS && state.ticksLeft % TICKS_PER_SECOND === 0) {
    emit('countedDown', undefined, (HURRY_TICKS - state.ticksLeft) / TICKS_PER_SECOND);
  }
}
