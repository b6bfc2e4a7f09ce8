import { clamp, type Vector } from 'oraksil';
import { TILE } from '../columns.ts';
import { CHILD_ON_SCREEN, SCREEN, type State } from '../state.ts';
import type { RunnerScreen } from './screen.ts';

export const PORTRAIT = { width: 860, height: 1080 };
/** Upright, the child is further left, which leaves over 30 ticks of land ahead at any speed. */
const CHILD_ON_PORTRAIT = 300;

/** The view follows the child, and stops at the ends of a map that has them. An upright one has more sky. */
export function cameraFor(screen: RunnerScreen, { child, land, flag }: State): Vector {
  const x = child.x - (screen.portrait ? CHILD_ON_PORTRAIT : CHILD_ON_SCREEN);
  return { x: flag === null ? x : clamp(x, 0, land.length * TILE - screen.width), y: SCREEN.height - screen.height };
}
