// The rabbit's pictures, cut from a sprite sheet.

import { compose, crop, type Pixels, paint } from 'oraksil';
import { poses } from '../poses.ts';

// The sheet's green. Its bytes are alpha, red, green and blue.
export const KEY = 0xff3e8948;

export function removeKey(frame: Pixels): Pixels {
  const result = clearFrame();
  // In Python: for y in range(22)
  for (let y = 0; y < 22; y++) {
    for (let x = 0; x < 18; x++) {
      const colour = getPixel(frame, x, y);
      if (colour !== KEY) setPixel(result, x, y, colour);
    }
  }
  return result;
}

export function flip(frame: Pixels): Pixels {
  const result = clearFrame();
  for (let y = 0; y < 22; y++) {
    for (let x = 0; x < 18; x++) {
      const colour = getPixel(frame, x, y);
      setPixel(result, 17 - x, y, colour);
    }
  }
  return result;
}

// A frame with nothing in it: every pixel is see-through.
function clearFrame(): Pixels {
  return paint(18, 22, () => '.');
}

// `data` is one long list of colours, row after row.
function getPixel(frame: Pixels, x: number, y: number): number {
  return frame.data[y * 18 + x] ?? 0;
}

function setPixel(frame: Pixels, x: number, y: number, colour: number): void {
  if (x >= 0 && x < 18) frame.data[y * 18 + x] = colour;
}

export function cutFrame(index: number): Pixels {
  const x = (index % 3) * 18;
  const y = Math.floor(index / 3) * 22;
  return crop(sheet, { x: x, y: y, width: 18, height: 22 });
}

// One picture with nine frames. In Pygame it would be a PNG file.
export const sheet = compose({ width: 54, height: 66 }, [
  [paint(54, 66, () => 'G'), 0, 0],
  [poses.stand0, 0, 0],
  [poses.stand1, 18, 0],
  [poses.stand2, 36, 0],
  [poses.left0, 0, 22],
  [poses.left1, 18, 22],
  [poses.jump, 36, 22],
  [poses.fall, 0, 44],
  [poses.jumpLeft, 18, 44],
  [poses.dazed, 36, 44],
]);
