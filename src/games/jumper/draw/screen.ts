import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { Word } from '../text.ts';

/** From back to front. A number is how fast the layer scrolls, compared with the camera. */
export const layers = {
  sky: 0.09,
  stars: 0.04,
  moon: 'fixed',
  far: 0.14,
  middle: 0.26,
  near: 0.5,
  play: 1,
  /** Words that must not cover the rabbit or a hazard. */
  banner: 'fixed',
  actors: 1,
  effects: 1,
  hud: 'fixed',
} as const;

/** A screen that knows this game's sprites, layers and words, and the tuning values that are named. */
export type JumperScreen<TuningName extends string = never> = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: TuningName;
}>;
