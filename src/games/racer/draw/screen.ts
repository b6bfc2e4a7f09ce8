import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { Word } from '../text.ts';

/** From back to front. The HUD is `fixed`, so it does not shake with the rest. */
export const layers = { river: 1, ground: 1, lamplight: 1, play: 1, overhead: 1, effects: 1, hud: 'fixed' } as const;

/** A screen that knows this game's sprites, layers and words, and the tuning values that are named. */
export type RacerScreen<TuningName extends string = never> = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: TuningName;
}>;
