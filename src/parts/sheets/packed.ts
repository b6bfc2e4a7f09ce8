import { base64 } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import type { Pixels } from 'oraksil';
import { fromArgb } from '../../core/art/pixels.ts';

/** A picture from the bytes red, green, blue and alpha. A pixel with no alpha has no colour either. */
export function fromRgba(width: number, height: number, bytes: Uint8Array): Pixels {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return fromArgb(width, height, (x, y) => {
    const rgba = view.getUint32(4 * (y * width + x));
    return (rgba & 255) === 0 ? 0 : (rgba << 24) | (rgba >>> 8);
  });
}

export function toRgba({ data }: Pixels): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * data.length));
  for (const [index, pixel] of data.entries()) view.setInt32(4 * index, (pixel << 8) | (pixel >>> 24));
  return new Uint8Array(view.buffer);
}

/** Bytes as text that a module can hold: deflated, and then written in base64. */
export function packBytes(bytes: Uint8Array): string {
  return base64.encode(deflateSync(bytes, { level: 9 }));
}

export function unpackBytes(packed: string): Uint8Array {
  return inflateSync(base64.decode(packed));
}

/** Unpacks a picture that `oraksil import` wrote into a module. It needs no browser and no `await`, so rules can use it. */
export function unpackPixels(width: number, height: number, packed: string): Pixels {
  return fromRgba(width, height, unpackBytes(packed));
}

/** Makes one colour, 0xRRGGBB, clear: Pygame's `set_colorkey`. */
export function keyOut(picture: Pixels, colour: number): Pixels {
  return { ...picture, data: picture.data.map((pixel) => ((pixel & 0xffffff) === colour ? 0 : pixel)) };
}
