import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { MazeTuning } from '../state.ts';
import type { Word } from '../text.ts';

export const layers = { street: 1, stalls: 1, play: 1, sky: 1, hud: 'fixed', effects: 1 } as const;

export type MazeScreen = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: keyof MazeTuning;
}>;
