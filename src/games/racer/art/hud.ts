import { atan2, mirror, outline, type Pixels, paintDisc, pixels } from 'oraksil';

export const lifeIcon: Pixels = outline(mirror(pixels('....ww ..aaaa .aBbbb .oBBBB aooooo ywoo44 oouuuu 55....')));

/** An arrow of a direction pad, pointing left. */
export const padArrow: Pixels = pixels('...w.... ..ww.... .wwwwwww wwwwwwww wwwwwwww .wwwwwww ..ww.... ...w....');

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
