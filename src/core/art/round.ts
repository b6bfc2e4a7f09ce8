import { hypot } from '../maths/numbers.ts';
import type { Palette } from './palette.ts';
import { dither, type Pixels, paint } from './pixels.ts';

/**
 * Paints a circle that is `size` pixels across, and leaves its corners clear: for suns, rings, dials and puffs.
 * `character` is told how many pixels `out` from the centre each one is, from 0 to half the size.
 */
export function paintDisc(
  size: number,
  character: (out: number, x: number, y: number) => string,
  palette?: Palette,
): Pixels {
  const middle = (size - 1) / 2;
  const within = (x: number, y: number): string => {
    const out = hypot(x - middle, y - middle);
    return out > size / 2 ? '.' : character(out, x, y);
  };
  return paint(size, size, within, palette);
}

/** White in rising strengths. */
const LIGHT: Palette = { a: 0x1cffffff, b: 0x40ffffff, c: 0x70ffffff, d: 0xb0ffffff, e: 0xffffff };

/** A round white light, `size` pixels across, that fades to its edge. Draw it with a `tint` and `blend: 'add'`. */
export function paintGlow(size: number): Pixels {
  return paintDisc(size, (out, x, y) => dither('.abcde', 1 - out / (size / 2), x, y), LIGHT);
}
