import type { Pixels } from 'oraksil';
import { fromArgb } from '../../core/art/pixels.ts';

const MOST_HALVINGS = 8;

const halves = new WeakMap<Pixels, Pixels>();

/** Each pixel is the mean of four. They count by their alpha, or else clear ones would darken an edge. */
function halve({ width, height, data }: Pixels): Pixels {
  return fromArgb(Math.ceil(width / 2), Math.ceil(height / 2), (x, y) => {
    let [alpha, red, green, blue] = [0, 0, 0, 0];
    for (let corner = 0; corner < 4; corner++) {
      const row = Math.min(2 * y + (corner >> 1), height - 1);
      const pixel = data[row * width + Math.min(2 * x + (corner & 1), width - 1)] as number;
      const weight = pixel >>> 24;
      alpha += weight;
      red += weight * ((pixel >> 16) & 255);
      green += weight * ((pixel >> 8) & 255);
      blue += weight * (pixel & 255);
    }
    return ((alpha / 4) << 24) | ((red / alpha) << 16) | ((green / alpha) << 8) | (blue / alpha);
  });
}

/**
 * How often to halve smooth art that is shown at `scale` canvas pixels to one of its own. Linear filtering reads only
 * four pixels, so below half size it would skip some. A graphics card's mipmaps would mix neighbours in the atlas.
 */
export function halvingsAt(scale: number): number {
  return scale > 0.5 ? 0 : Math.min(Math.floor(-Math.log2(scale)), MOST_HALVINGS);
}

export function shrink(image: Pixels, halvings: number): Pixels {
  if (!halvings) return image;
  const half = halves.get(image) ?? halve(image);
  halves.set(image, half);
  return shrink(half, halvings - 1);
}
