import type { Vector } from 'oraksil';
import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import type { RunnerTuning } from '../state.ts';
import type { Word } from '../text.ts';

const sideways = (x: number): Vector => ({ x, y: 1 });

export const layers = {
  sky: sideways(0),
  crags: sideways(0.05),
  ridges: sideways(0.12),
  hills: sideways(0.25),
  trees: sideways(0.5),
  land: 1,
  ghost: 1,
  play: 1,
  effects: 1,
  weather: sideways(0.8),
  hud: 'fixed',
} as const;

export type RunnerScreen = Screen<{
  sprite: Sprite;
  layer: keyof typeof layers;
  word: Word;
  tuning: keyof RunnerTuning;
}>;
