import { clamp, colours, inflate, type Rect } from 'oraksil';
import type { DrawOptions, Screen, ViewNames } from './screen.ts';

export interface BarOptions<Layer extends string = string> extends DrawOptions<Layer> {
  /** The colour of what is not filled. Default: `colours.ink`, which is nearly black. */
  track?: number;
  /** Pixels of track that are left all round the filling. Default 0. */
  border?: number;
}

/**
 * Draws a bar that is filled from the left by `ratio`, from 0 to 1: for health, time and progress.
 * One that moves with something needs `follows`.
 */
export function drawBar<Names extends ViewNames>(
  screen: Screen<Names>,
  box: Rect,
  ratio: number,
  colour: number,
  { track = colours.ink, border = 0, ...options }: BarOptions<Names['layer']> = {},
): void {
  const inside = inflate(box, -2 * border);
  screen.rect(box, track, options);
  screen.rect({ ...inside, width: inside.width * clamp(ratio, 0, 1) }, colour, options);
}
