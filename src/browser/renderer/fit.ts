import type { Size } from 'oraksil';

/** A canvas larger than this costs more than it shows. */
const MOST_PIXELS = 6_000_000;

/**
 * Canvas pixels to one of the game's, for a game shown `shownWidth` device pixels wide. It is a whole number, so
 * that all art pixels are one size, and it rounds up, so that the browser only ever shrinks the canvas, which is sharp.
 */
export function scaleFor({ width, height }: Size, shownWidth: number): number {
  const largest = Math.floor(Math.sqrt(MOST_PIXELS / (width * height)));
  return Math.max(1, Math.min(Math.ceil(shownWidth / width), largest));
}

/** The same for smooth art, which has one canvas pixel to each of the display's, up to a 4K screen and a little more. */
export function smoothScaleFor({ width, height }: Size, shownWidth: number): number {
  return Math.min(Math.round(shownWidth) / width || 1, Math.sqrt((2 * MOST_PIXELS) / (width * height)));
}

/** The largest scale at which neither side of the canvas passes `longestSide`. It is a whole number if it is 1 or more. */
export function largestScale({ width, height }: Size, longestSide: number): number {
  const scale = longestSide / Math.max(width, height);
  return Math.floor(scale) || scale;
}
