import type { Vector } from 'oraksil';
import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { Word } from '../text.ts';

const sideways = (x: number): Vector => ({ x, y: 1 });

/** From back to front. A layer with a smaller number scrolls more slowly, so it seems further away. */
export const layers = {
  sky: sideways(0),
  crags: sideways(0.05),
  ridges: sideways(0.12),
  hills: sideways(0.25),
  trees: sideways(0.5),
  haze: sideways(0),
  weather: sideways(0.8),
  land: 1,
  ghost: 1,
  play: 1,
  effects: 1,
  hud: 'fixed',
} as const;

/** A screen that knows this game's sprites, layers and words, and the tuning values that are named. */
export type RunnerScreen<TuningName extends string = never> = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: TuningName;
}>;
