import { atan2, dither, mirror, outline, type Pixels, paint, paintDisc, paintGlow, pixels } from 'oraksil';

export const pool: Pixels = paintGlow(96);
export const glow: Pixels = paintGlow(18);

/** White in rising strengths, to be tinted and added to the picture. */
const LIGHT = { a: 0x1cffffff, b: 0x40ffffff, c: 0x70ffffff, d: 0xb0ffffff, e: 0xffffff };

/** The cone of two headlamps, pointing up. */
export const beam: Pixels = mirror(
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
);

/** A river's reflection of a light: a broken column. */
export const reflection: Pixels[] = [0, 1, 2].map((frame) =>
  paint(14, 44, (x, y) =>
    y % 2 === 0 && Math.abs(x - 7 + (((y * 5 + frame * 7) % 3) - 1) * 1.5) < 6 - Math.abs(y - 22) / 4 ? 'w' : '.',
  ),
);

export const smoke: Pixels[] = [3, 5, 6, 7].map((radius, age) =>
  paintDisc(14, (out, x, y) => {
    const isThinned = (age > 1 && (x + y) % 2 === 0) || (age > 2 && y % 2 === 0);
    if (out > radius || isThinned) return '.';
    return x + y < 13 ? '1' : '2';
  }),
);

export const blast: Pixels[] = [5, 9, 12, 13].map((radius, age) =>
  paintDisc(28, (out, x, y) => {
    const share = out / radius + (Math.floor(atan2(y - 13.5, x - 13.5) / 30) % 2 ? 0.2 : 0);
    return share > 1 || share < (age - 1.5) * 0.5 ? '.' : 'wwyaoru'.charAt(share * 4 + age);
  }),
);

export const indicator: Pixels = outline(pixels('...y... ..yy... .yyyaaa yyyaaaa .aaaaaa ..aa... ...a...'));

export const lifeIcon: Pixels = outline(mirror(pixels('....ww ..aaaa .aBbbb .oBBBB aooooo ywoo44 oouuuu 55....')));

/** The speedometer's face: 240 degrees of scale, coloured by what the multiplier is there. */
export const dial: Pixels = outline(
  paintDisc(48, (out, x, y) => {
    const round = atan2(x - 23.5, 23.5 - y) + 120;
    if (out > 22) return x + y < 44 ? '1' : '3';
    if (round < 0 || round > 240 || out < 15 || out > 21) return out < 3 ? '2' : 'k';
    if (out > 18.5) return 'bbbbbbbbbbbbgggggaaarr'.charAt(round / 11);
    return round % 30 < 4 ? '1' : 'k';
  }),
);

/** The districts, for the route map. */
export const landmarks: Pixels[] = [
  '..ppp.... .ppfpp... .pmppm... ...D..... GGGDGG... bbibbbibb BbbBBbbBB',
  '...rrr... .rr.r.rr. r.r.r.r.r 111111111 .2.....2. b2bbibb2b BBBBBBBBB',
  '...GGG... .GGgGGGG. GGG222GGG GG2kyk2GG FG2kkk2GF FF2kkk2FF 333333333',
  '....r.... ....1.222 33.1112y2 3y..1.222 33y.1.2y2 3y3.1.222 333333333',
].map((grid) => outline(pixels(grid)));
