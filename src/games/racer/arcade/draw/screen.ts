import type { RacerScreen } from '../../draw/screen.ts';
import type { RacerTuning } from '../state.ts';

export type ArcadeScreen = RacerScreen<keyof RacerTuning>;

/** Blinks under three times a second, and is always on for those who want no flashing. */
export function isBlinkOn(screen: ArcadeScreen): boolean {
  return screen.reducedMotion || screen.tick % 22 < 13;
}
