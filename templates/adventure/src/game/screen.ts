import type { Screen } from 'oraksil/browser';
import type { art } from './art.ts';
import type { text } from './text.ts';
import type { TUNING } from './tuning.ts';

/** From back to front. */
export const LAYERS = { floor: 1, play: 1, overhead: 1, effects: 1, hud: 'fixed' } as const;

export type Sprite = keyof typeof art;
export type Word = keyof typeof text.en;
export type GameScreen = Screen<{
  sprite: Sprite;
  layer: keyof typeof LAYERS;
  word: Word;
  tuning: keyof typeof TUNING;
}>;
