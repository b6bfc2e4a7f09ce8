import { colours, type Pixels, wrap } from 'oraksil';
import { cellAt, cellBox, type TextGrid, tileAt } from 'oraksil/parts';
import { lookUp } from '../../core/errors.ts';
import type { Screen, TilesOptions, ViewNames } from './screen.ts';

/** A sprite's name, alone or with one of its frames. */
export type GridSprite<Sprite extends string = string> = Sprite | { readonly sprite: Sprite; readonly frame: number };

const UPRIGHT = { flipDiagonal: false, flipX: false, flipY: false, rotation: 0, tint: colours.white, opacity: 1 };

/**
 * Draws a grid from `textGrid`: each character's sprite, stretched to its cell. A character that is given none is not
 * drawn. Only the cells on the screen take time.
 */
export function drawGrid<Names extends ViewNames, Character extends string>(
  screen: Screen<Names>,
  grid: TextGrid<Character>,
  sprites: { readonly [Key in NoInfer<Character>]?: GridSprite<Names['sprite']> },
  options: TilesOptions<Names['layer']> = {},
): void {
  const pictures: (Pixels | undefined)[] = [];
  for (const [character, chosen] of Object.entries<GridSprite | undefined>(sprites)) {
    if (chosen === undefined) continue;
    const { sprite, frame } = typeof chosen === 'string' ? { sprite: chosen, frame: 0 } : chosen;
    const frames = screen.framesOf(sprite);
    pictures[lookUp<number>(grid.ids, character, 'character in the legend')] =
      frames[wrap(Math.floor(frame), frames.length)];
  }
  screen.tiles((area, draw) => {
    const first = cellAt(grid, area);
    const last = cellAt(grid, { x: area.x + area.width, y: area.y + area.height });
    for (let row = Math.max(first.row, 0); row <= Math.min(last.row, grid.rows - 1); row++) {
      for (let column = Math.max(first.column, 0); column <= Math.min(last.column, grid.columns - 1); column++) {
        const pixels = pictures[tileAt(grid, { column, row })];
        if (pixels) draw(Object.assign(cellBox(grid, { column, row }), UPRIGHT, { pixels }));
      }
    }
  }, options);
}
