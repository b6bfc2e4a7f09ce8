import { GameError, type Rect, type Size } from 'oraksil';
import { gridRows } from '../../core/art/pixels.ts';
import { lookUp, quote } from '../../core/errors.ts';
import { cellBox, TILE_SHAPES, type TileGrid, type TileShape, type TileShapeName, tileAt } from './grid.ts';

export interface TextGrid<Character extends string = string> extends TileGrid {
  /** Each character's tile id. They count from 1 in the legend's order, in which JavaScript puts digits first. */
  readonly ids: Readonly<Record<Character, number>>;
}

/** Reads a level from text, one character to a tile. The legend gives each character's shape, and a full stop is no tile. */
export function textGrid<Character extends string>(
  text: string,
  legend: Readonly<Record<Character, TileShapeName | readonly TileShape[]>>,
  tileSize: number | Size,
): TextGrid<Character> {
  const entries = Object.entries<TileShapeName | readonly TileShape[]>(legend);
  const ids: Record<string, number> = Object.fromEntries(entries.map(([character], index) => [character, index + 1]));
  const shapes = entries.map(([, shape]) =>
    typeof shape === 'string' ? lookUp(TILE_SHAPES, shape, 'tile shape') : shape,
  );
  const rows = gridRows(text);
  const idOf = (character: string, column: number, row: number): number => {
    const id = ids[character] ?? (character === '.' ? 0 : undefined);
    if (id !== undefined) return id;
    throw new GameError(
      `Row ${row + 1}, column ${column + 1} of a level is ${quote(character)}, which its legend lacks.`,
    );
  };
  const { width, height } = typeof tileSize === 'number' ? { width: tileSize, height: tileSize } : tileSize;
  if (!(width > 0 && height > 0)) throw new GameError(`A tile cannot be ${width} by ${height} pixels.`);
  return {
    x: 0,
    y: 0,
    columns: rows[0]?.length ?? 0,
    rows: rows.length,
    tileWidth: width,
    tileHeight: height,
    tiles: Uint16Array.from(
      rows.flatMap((line, row) => line.split('').map((character, column) => idOf(character, column, row))),
    ),
    shapes: [undefined, ...shapes],
    ids: ids as Record<Character, number>,
  };
}

/** The box of every cell that holds a tile, row by row: for the start, the coins and the enemies of a level. */
export function findTiles(grid: TileGrid, id: number): Rect[] {
  const boxes: Rect[] = [];
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      if (tileAt(grid, { column, row }) === id) boxes.push(cellBox(grid, { column, row }));
    }
  }
  return boxes;
}
