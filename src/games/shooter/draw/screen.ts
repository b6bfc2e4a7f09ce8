import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { Word } from '../text.ts';

/** Enemies come in over the header, so that it hides none. Enemy bullets are last, so that nothing is ever drawn over them. */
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

/** `TuningName` is the tuning values that the drawing code reads. */
export type ShooterScreen<TuningName extends string = never> = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: TuningName;
}>;
