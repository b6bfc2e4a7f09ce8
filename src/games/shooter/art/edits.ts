import { compose, crop, mirror, outline, type Pixels, pixels, recolour, rect } from 'oraksil';

/** Completes a symmetric sprite, with its right side a shade darker. */
export function mirrorAndShade(half: string, from: string, to: string): Pixels {
  const whole = mirror(pixels(half), 'odd');
  const start = Math.ceil(whole.width / 2) + 1;
  const right = crop(whole, rect(start, 0, whole.width - start, whole.height));
  return compose(whole, [
    [whole, 0, 0],
    [recolour(right, from, to), start, 0],
  ]);
}

/** Bends a sprite's outer columns up or down by at most three pixels, as wings bend. */
export function flap({ width, height, data }: Pixels, lift: number, root: number): Pixels {
  const middle = (width - 1) / 2;
  const bent = new Uint32Array(width * (height + 6));
  for (let x = 0; x < width; x++) {
    const top = 3 + Math.round((lift * Math.max(Math.abs(x - middle) - root, 0)) / (middle - root));
    for (let y = 0; y < height; y++) bent[(top + y) * width + x] = data[y * width + x] ?? 0;
  }
  return outline({ width, height: height + 6, data: bent });
}
