import { colours, type Rect } from 'oraksil';
import type { Menu } from 'oraksil/parts';
import { measureText } from './measure-text.ts';
import type { Screen, TextOptions, ViewNames } from './screen.ts';

const MARK = '> ';

export interface MenuOptions<Layer extends string = string>
  extends Pick<TextOptions<Layer>, 'layer' | 'font' | 'scale' | 'colour'> {
  /** The selected item's colour. It has a mark too. Default: amber. */
  accent?: number;
}

/** Draws a label in each of a menu's boxes, and marks the selected one. Draw it on a `fixed` layer. */
export function drawMenu<Names extends ViewNames>(
  screen: Screen<Names>,
  { selected }: Menu,
  boxes: readonly Rect[],
  labels: readonly string[],
  { layer, font = screen.font, scale, colour, accent = colours.amber }: MenuOptions<Names['layer']> = {},
): void {
  const mark = measureText(MARK, { font, scale });
  for (const [index, { x, y, height }] of boxes.entries()) {
    const top = y + (height - mark.height) / 2;
    const options = { layer, font, scale, colour: index === selected ? accent : colour };
    if (index === selected) screen.text(MARK, { x, y: top }, options);
    screen.text(labels[index] ?? '', { x: x + mark.width, y: top }, options);
  }
}
