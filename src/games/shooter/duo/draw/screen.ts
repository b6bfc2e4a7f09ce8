import type { Screen } from 'oraksil/browser';
import type { layers } from '../../draw/screen.ts';
import type { art } from '../art.ts';
import type { DuoTuning } from '../state.ts';
import type { text } from '../text.ts';

export type DuoScreen = Screen<{
  sprite: keyof typeof art;
  layer: keyof typeof layers;
  word: keyof typeof text.en;
  tuning: keyof DuoTuning;
}>;
