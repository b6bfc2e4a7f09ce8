import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { ShooterTuning } from '../state.ts';
import type { Word } from '../text.ts';

/** Fliers come in over the header, so that it hides none. Enemy bullets are last, so that nothing is ever drawn over them. */
export const layers = {
  sea: 1,
  shadows: 1,
  sky: 1,
  boss: 1,
  header: 'fixed',
  play: 1,
  effects: 1,
  hud: 'fixed',
  bullets: 1,
} as const;

export type ShooterScreen = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: keyof ShooterTuning;
}>;
