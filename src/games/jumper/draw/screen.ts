import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { JumperTuning } from '../state.ts';
import type { Word } from '../text.ts';

export const layers = {
  sky: 0.09,
  stars: 0.04,
  moon: 'fixed',
  far: 0.14,
  middle: 0.26,
  near: 0.5,
  play: 1,
  header: 'fixed',
  /** Whatever can hurt comes in over the header, so that it is seen from its first tick. */
  actors: 1,
  effects: 1,
  hud: 'fixed',
} as const;

export type JumperScreen = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: keyof JumperTuning;
}>;
