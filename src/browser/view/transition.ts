import { colours, hypot, rect, type Vector } from 'oraksil';
import type { Transition } from 'oraksil/parts';
import type { LayerOption, Screen, ViewNames } from './screen.ts';

export interface TransitionOptions<Layer extends string = string> extends LayerOption<Layer> {
  /** `fade` is the default. A `wipe` crosses from the left, and an `iris` closes in a circle. Reduced motion always fades. */
  style?: 'fade' | 'wipe' | 'iris';
  /** Default: ink. */
  colour?: number;
  /** The point of the screen that an iris closes on. Default: the middle. */
  centre?: Vector;
}

/** Covers as much of the screen as a transition has reached. Draw it last, on a `fixed` layer. */
export function drawTransition<Names extends ViewNames>(
  screen: Screen<Names>,
  { to, covered, ticks }: Transition<unknown>,
  { style = 'fade', colour = colours.ink, centre, layer }: TransitionOptions<Names['layer']> = {},
): void {
  if (covered === 0) return;
  const { width, height } = screen;
  const progress = covered / ticks;
  if (style === 'fade' || progress === 1 || screen.reducedMotion) {
    screen.rect(rect(0, 0, width, height), colour, { layer, alpha: progress });
  } else if (style === 'wipe') {
    screen.rect(rect(to === null ? width * (1 - progress) : 0, 0, width * progress, height), colour, { layer });
  } else {
    const { x, y } = centre ?? { x: width / 2, y: height / 2 };
    const toCorner = hypot(Math.max(x, width - x), Math.max(y, height - y));
    // A little further, since a circle is made of whole pixels of the art.
    const radius = toCorner * 1.05;
    screen.circle({ x, y }, radius, colour, { layer, thickness: radius - toCorner * (1 - progress) });
  }
}
