import type { Pixels } from 'oraksil';

export const UNTINTED = 0xffffff;

/** A canvas's bytes, read four at a time, are 0xAABBGGRR, and a picture's pixels 0xAARRGGBB. */
function swapRedAndBlue(data: Uint32Array<ArrayBuffer>): Uint32Array<ArrayBuffer> {
  for (let index = 0; index < data.length; index++) {
    const pixel = data[index] as number;
    data[index] = (pixel & 0xff00ff00) | ((pixel & 255) << 16) | ((pixel >> 16) & 255);
  }
  return data;
}

/** A picture as a canvas takes it, with its colours multiplied by a tint. */
export function imageOf({ width, height, data }: Pixels, tint: number = UNTINTED): ImageData {
  const bytes = new Uint8ClampedArray(swapRedAndBlue(new Uint32Array(data)).buffer);
  if (tint !== UNTINTED) {
    for (const [channel, strength] of [tint >> 16, (tint >> 8) & 255, tint & 255].entries()) {
      for (let at = channel; at < bytes.length; at += 4) bytes[at] = ((bytes[at] as number) * strength) / 255;
    }
  }
  return new ImageData(bytes, width, height);
}

/** What a canvas gives, as a picture. */
export function pixelsOf({ width, height, data: bytes }: ImageData): Pixels {
  return { width, height, data: swapRedAndBlue(new Uint32Array(bytes.buffer)) };
}
