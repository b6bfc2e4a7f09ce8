import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { RacerTuning } from '../state.ts';
import type { Word } from '../text.ts';

export const layers = { river: 1, ground: 1, lamplight: 1, play: 1, overhead: 1, effects: 1, hud: 'fixed' } as const;

export type RacerScreen = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: keyof RacerTuning;
}>;

/** Blinks under three times a second, and is always on for those who want no flashing. */
export function isBlinkOn(screen: RacerScreen, tick: number = screen.tick): boolean {
  return screen.reducedMotion || tick % 22 < 13;
}
