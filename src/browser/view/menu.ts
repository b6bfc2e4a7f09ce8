import { colours, type Rect } from 'oraksil';
import type { Menu } from 'oraksil/parts';
import { measureText } from './measure-text.ts';
import type { Screen, TextOptions, ViewNames } from './screen.ts';

const MARK = '> ';
const DISABLED_ALPHA = 0.4;

export interface MenuOptions<Layer extends string = string>
  extends Pick<TextOptions<Layer>, 'layer' | 'font' | 'scale' | 'colour'> {
  /** The selected item's colour. It has a mark too. Default: amber. */
  accent?: number;
  /** A colour to fill each box with. Default: none. */
  background?: number;
  /** For each item, whether it cannot be chosen now. Such a label is faint. */
  disabled?: readonly boolean[];
}

/** Draws a label in each of a menu's boxes, and marks the selected one. Draw it on a `fixed` layer. */
export function drawMenu<Names extends ViewNames>(
  screen: Screen<Names>,
  { selected }: Menu,
  boxes: readonly Rect[],
  labels: readonly string[],
  {
    layer,
    font = screen.font,
    scale,
    colour,
    accent = colours.amber,
    background,
    disabled,
  }: MenuOptions<Names['layer']> = {},
): void {
  const mark = measureText(MARK, { font, scale });
  if (background !== undefined) for (const box of boxes) screen.rect(box, background, { layer });
  // The mark's outline would stick out of a filled box.
  const inset = background === undefined ? 0 : mark.width / 4;
  for (const [index, { x: left, y, height }] of boxes.entries()) {
    const x = left + inset;
    const top = y + (height - mark.height) / 2;
    const options = { layer, font, scale, colour: index === selected ? accent : colour };
    if (index === selected) screen.text(MARK, { x, y: top }, options);
    screen.text(
      labels[index] ?? '',
      { x: x + mark.width, y: top },
      disabled?.[index] ? { ...options, alpha: DISABLED_ALPHA } : options,
    );
  }
}
