import { colours, type Rect } from 'oraksil';
import type { Menu } from 'oraksil/parts';
import { measureText } from './measure-text.ts';
import type { Screen, ViewNames } from './screen.ts';

const MARK = '> ';

export interface MenuOptions<Layer extends string = string> {
  /** A `fixed` layer. Default: the present layer. */
  layer?: Layer;
  /** As for text. Default 2. */
  scale?: number;
  /** Default: white. */
  colour?: number;
  /** The selected item's colour. It has a mark too. Default: amber. */
  accent?: number;
}

/** Draws a label in each of a menu's boxes, and marks the selected one. */
export function drawMenu<Names extends ViewNames>(
  screen: Screen<Names>,
  { selected }: Menu,
  boxes: readonly Rect[],
  labels: readonly string[],
  { layer, scale = 2, colour = colours.white, accent = colours.amber }: MenuOptions<Names['layer']> = {},
): void {
  const mark = measureText(MARK, { scale });
  for (const [index, { x, y, height }] of boxes.entries()) {
    const top = y + (height - mark.height) / 2;
    const options = { layer, scale, colour: index === selected ? accent : colour };
    if (index === selected) screen.text(MARK, { x, y: top }, options);
    screen.text(labels[index] ?? '', { x: x + mark.width, y: top }, options);
  }
}
