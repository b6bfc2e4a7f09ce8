// The rabbit's pictures, cut from a sprite sheet.

import { compose, crop, type Pixels, paint } from 'oraksil';
import { poses } from '../poses.ts';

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
