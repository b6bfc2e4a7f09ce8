import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { Word } from '../text.ts';

/** Banners are under all that can hurt, and enemy bullets are over everything in play. The header is outside the play. */
export const layers = {
  sea: 1,
  shadows: 1,
  sky: 1,
  banner: 'fixed',
  boss: 1,
  play: 1,
  effects: 1,
  hud: 'fixed',
  bullets: 1,
  header: 'fixed',
} as const;

/** `TuningName` is the tuning values that the drawing code reads. */
export type ShooterScreen<TuningName extends string = never> = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: TuningName;
}>;
