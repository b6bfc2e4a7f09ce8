import type { Vector } from 'oraksil';
import type { MazeScreen } from './screen.ts';

/** The maze, with its outer walls. */
export const MARKET = { width: 1202, height: 902 };
/** On an upright phone the panel stands above the maze, and is this tall. */
export const PORTRAIT_PANEL = 440;
export const PORTRAIT = { width: MARKET.width, height: MARKET.height + PORTRAIT_PANEL };

export function cameraFor(screen: MazeScreen): Vector {
  return { x: 0, y: screen.portrait ? -PORTRAIT_PANEL : 0 };
}
