import type { Pixels } from 'oraksil';

export const UNTINTED = 0xffffff;

/** A picture as a canvas takes it, with its colours multiplied by a tint. */
export function imageOf({ width, height, data }: Pixels, tint: number = UNTINTED): ImageData {
  const image = new ImageData(width, height);
  const bytes = image.data;
  for (let index = 0; index < data.length; index++) {
    const pixel = data[index] as number;
    bytes[4 * index] = (((pixel >> 16) & 255) * (tint >> 16)) / 255;
    bytes[4 * index + 1] = (((pixel >> 8) & 255) * ((tint >> 8) & 255)) / 255;
    bytes[4 * index + 2] = ((pixel & 255) * (tint & 255)) / 255;
    bytes[4 * index + 3] = pixel >>> 24;
  }
  return image;
}

/** What a canvas gives, as a picture. */
export function pixelsOf({ width, height, data: bytes }: ImageData): Pixels {
  // A canvas's bytes, read four at a time, are 0xAABBGGRR.
  const data = new Uint32Array(bytes.buffer);
  for (let index = 0; index < data.length; index++) {
    const pixel = data[index] as number;
    data[index] = (pixel & 0xff00ff00) | ((pixel & 255) << 16) | ((pixel >> 16) & 255);
  }
  return { width, height, data };
}
