import { GameError, lookUp } from '../errors.ts';
import type { Size } from '../maths/rect.ts';
import { palette as endesga, type Palette } from './palette.ts';

/** A picture, row by row, each pixel 0xAARRGGBB. Edits return a new one. */
export interface Pixels extends Readonly<Size> {
  readonly data: Uint32Array;
}

export function blankData(width: number, height: number): Uint32Array {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 0)) return new Uint32Array(width * height);
  throw new GameError(`A picture cannot be ${width} by ${height} pixels. Round its size to whole numbers.`);
}

/** Builds a picture from a function that gives each pixel as 0xAARRGGBB. */
export function fromArgb(width: number, height: number, pixel: (x: number, y: number) => number): Pixels {
  const data = blankData(width, height);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data[index++] = pixel(x, y);
  }
  return { width, height, data };
}

/** A pixel as 0xAARRGGBB. Outside the picture it is clear, which is 0. */
export function pixelAt(picture: Pixels, x: number, y: number): number {
  return x < 0 || x >= picture.width ? 0 : (picture.data[y * picture.width + x] ?? 0);
}

/** The pixel that a character stands for. A full stop is clear. */
export function pixelOf(character: string, palette: Palette = endesga): number {
  if (character === '.') return 0;
  const colour = palette[character] ?? lookUp(palette, character, 'colour');
  return colour > 0xffffff ? colour : 0xff000000 + colour;
}

/** Splits a text grid into its rows, whatever its indentation and line endings. */
export function gridRows(grid: string): string[] {
  const rows = grid.trim().split(/\s+/);
  const width = rows[0]?.length;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    throw new GameError(
      `Row ${ragged + 1} of a grid, "${rows[ragged]}", is ${rows[ragged]?.length} wide, but row 1 is ${width}. ` +
        'Pad the rows with full stops to one width.',
    );
  }
  return rows;
}

/** Reads a sprite from a text grid: one character a pixel, and a full stop for none. */
export function pixels(grid: string, palette: Palette = endesga): Pixels {
  const rows = gridRows(grid);
  return paint(rows[0]?.length ?? 0, rows.length, (x, y) => rows[y]?.[x] ?? '.', palette);
}

/** Makes a sprite from a function that gives each pixel's character: for skies, glows and ridges. */
export function paint(
  width: number,
  height: number,
  character: (x: number, y: number) => string,
  palette: Palette = endesga,
): Pixels {
  return fromArgb(width, height, (x, y) => pixelOf(character(x, y), palette));
}

const DITHER_ORDER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Picks a character from a ramp such as `'k54'`, `ratio` of the way along it, with an ordered dither between. */
export function dither(ramp: string, ratio: number, x: number, y: number): string {
  const threshold = ((DITHER_ORDER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5) / 16;
  const last = ramp.length - 1;
  return ramp.charAt(Math.min(Math.max(Math.floor(ratio * last + threshold), 0), last));
}
