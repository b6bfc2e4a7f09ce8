import { intersection, rect, type Size } from '../maths/rect.ts';
import type { Vector } from '../maths/vector.ts';
import { resize } from './edits.ts';
import { fromArgb, gridRows, type Pixels } from './pixels.ts';

/** Which pixels of a shape are solid, row by row: 1 or 0. */
export interface Mask extends Readonly<Size> {
  readonly solid: Uint8Array;
}

export interface MaskOptions {
  /** Screen pixels to one pixel of the sprite. Default 1. */
  scale?: number;
  /** A pixel is solid when its alpha is above this. Default 127. */
  threshold?: number;
  /** A colour, 0xRRGGBB, that counts as empty. */
  colourKey?: number;
}

/** The solid pixels of a sprite. */
export function maskOf(picture: Pixels, { scale = 1, threshold = 127, colourKey }: MaskOptions = {}): Mask {
  const { width, height, data } = resize(picture, { width: picture.width * scale, height: picture.height * scale });
  const isSolid = (pixel: number): boolean => pixel >>> 24 > threshold && (pixel & 0xffffff) !== colourKey;
  return { width, height, solid: Uint8Array.from(data, (pixel) => Number(isSolid(pixel))) };
}

/** Reads a mask from a text grid, in which anything but a full stop is solid. */
export function mask(grid: string, scale = 1): Mask {
  const rows = gridRows(grid);
  const shape = fromArgb(rows[0]?.length ?? 0, rows.length, (x, y) => (rows[y]?.[x] === '.' ? 0 : 0xff000000));
  return maskOf(shape, { scale });
}

/** A pixel that is solid in both masks, given their top-left corners, which are rounded down. */
export function maskHit(a: Mask, aAt: Vector, b: Mask, bAt: Vector): Vector | undefined {
  const aBox = rect(Math.floor(aAt.x), Math.floor(aAt.y), a.width, a.height);
  const bBox = rect(Math.floor(bAt.x), Math.floor(bAt.y), b.width, b.height);
  const shared = intersection(aBox, bBox);
  if (!shared) return undefined;
  for (let y = shared.y; y < shared.y + shared.height; y++) {
    const aRow = (y - aBox.y) * a.width - aBox.x;
    const bRow = (y - bBox.y) * b.width - bBox.x;
    for (let x = shared.x; x < shared.x + shared.width; x++) {
      if (a.solid[aRow + x] && b.solid[bRow + x]) return { x, y };
    }
  }
  return undefined;
}
