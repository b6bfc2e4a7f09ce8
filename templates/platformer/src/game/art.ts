import { mirror, outline, paintDisc, pixels, recolour } from 'oraksil';
import { frames } from '../../assets/sprites.ts';

/** Most pictures are in `assets/sprites.png`. These others are text: one character is a pixel, and a space starts a row. */
export const art = {
  sprites: frames,
  // The second player has a white hat and red overalls.
  partner: frames.map((frame) => recolour(frame, 'yaoubB', 'ww12rR')),
  emblem: frames.slice(0, 1),
  lift: outline(
    mirror(
      pixels(`
        .yyyyyyyyyyyyyyyyyyyyyy
        yaaoaaoaaoaaoaaoaaoaaoa
        .uuuuuuuuuuuuuuuuuuuuuu
        .wwwwww2wwwwwwww2wwwwww
        wwwwwww12wwwwwww12wwwww
        www22ww12ww222ww12wwwww
        ww2ww2w12w2www2w12ww222
        1w2www112w2w2w2w12w2www
        .1122112ww2ww2w112w2w22
        ..11112.1ww2ww1121w2www
        .........1111112.11w222
        ...........1112...11111`),
    ),
  ),
  puff: [3, 5, 7, 5, 3].map((size) => paintDisc(size, (_, x, y) => (x + y > size ? '1' : 'w'))),
  sparkle: [pixels('..y.. ..w.. ywwwy ..w.. ..y..'), pixels('.y. ywy .y.'), pixels('y')],
  arrow: outline(mirror(pixels('..ww ..yy ..yy wyyy .ayy ..ay ...a'), 'odd')),
  panel: pixels('.kkkkkk. kaoooouk ko5555uk ko5555uk ko5555uk ko5555uk kuuuuuuk .kkkkkk.'),
};
