import { dither, lazyPixels, mirror, outline, type Pixels, paint, paintGlow, pixels } from 'oraksil';

export const pool: Pixels = lazyPixels(() => paintGlow(96));
export const glow: Pixels = paintGlow(18);

/** White in rising strengths, to be tinted and added to the picture. */
const LIGHT = { a: 0x1cffffff, b: 0x40ffffff, c: 0x70ffffff, d: 0xb0ffffff, e: 0xffffff };

/** The cone of two headlamps, pointing up. */
export const beam: Pixels = lazyPixels(() =>
  mirror(
    paint(
      26,
      80,
      (x, y) => {
        const far = 1 - y / 80;
        const fromLamp = (lamp: number): number => Math.max(1 - Math.abs(x - lamp) / (3 + far * 18), 0);
        return dither('.abcde', Math.min((fromLamp(20) + fromLamp(31)) * 1.3, 1) * (1 - far), x, y);
      },
      LIGHT,
    ),
  ),
);

/** A river's reflection of a light: a broken column. */
export const reflection: Pixels[] = [0, 1, 2].map((frame) =>
  paint(14, 44, (x, y) =>
    y % 2 === 0 && Math.abs(x - 7 + (((y * 5 + frame * 7) % 3) - 1) * 1.5) < 6 - Math.abs(y - 22) / 4 ? 'w' : '.',
  ),
);

export const indicator: Pixels = outline(pixels('...y... ..yy... .yyyaaa yyyaaaa .aaaaaa ..aa... ...a...'));
