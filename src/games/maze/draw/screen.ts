import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { Word } from '../text.ts';

/** From back to front. The HUD is `fixed`, so it does not shake with the rest. */
export const layers = { street: 1, stalls: 1, play: 1, sky: 1, hud: 'fixed', effects: 1 } as const;

/** A screen that knows this game's sprites, layers and words, and the tuning values that are named. */
export type MazeScreen<TuningName extends string = never> = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: TuningName;
}>;
