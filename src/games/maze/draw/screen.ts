import type { Screen } from 'oraksil/browser';
import type { art } from '../art/index.ts';
import type { MazeTuning } from '../state.ts';
import type { text } from '../text.ts';

export const layers = { street: 1, stalls: 1, play: 1, sky: 1, hud: 'fixed', effects: 1 } as const;

export type MazeScreen = Screen<{
  sprite: keyof typeof art;
  layer: keyof typeof layers;
  word: keyof typeof text.en;
  tuning: keyof MazeTuning;
}>;

/** The alleys, with their outer walls. */
export const MARKET = { width: 1202, height: 902 };
/** On an upright phone the panel stands above the alleys, and is this tall. */
export const PORTRAIT_PANEL = 440;
