import { clamp, type Vector } from 'oraksil';
import type { Screen } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import { TILE } from '../columns.ts';
import { CHILD_ON_SCREEN, HEIGHT, type RunnerTuning, type State } from '../state.ts';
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

export const PORTRAIT = { width: 860, height: 1080 };
/** Upright, the child is further left, which leaves over 30 ticks of land ahead at any speed. */
const CHILD_ON_PORTRAIT = 300;

/** The view follows the child, and stops at the ends of a map that has them. An upright one has more sky. */
export function cameraFor(screen: RunnerScreen, { child, land, flag }: State): Vector {
  const x = child.x - (screen.portrait ? CHILD_ON_PORTRAIT : CHILD_ON_SCREEN);
  return { x: flag === null ? x : clamp(x, 0, land.length * TILE - screen.width), y: HEIGHT - screen.height };
}
