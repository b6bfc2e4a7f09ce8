import { type Pixels, paintDisc, pixels, recolour } from 'oraksil';
import { flap, mirrorAndShade } from './edits.ts';
import { pingPong } from './figure.ts';

const body = mirrorAndShade(
  `
  ...............a
  ...............a
  ...............o
  ..............wr
  ..............wr
  ..............ww
  ..............1w
  ..............13
  ..........2...13
  ..........3...w1
  .....wwwww3..wwi
  ...wwwwwwrrwwwib
  .wwwwwwwwrrwwwbB
  wwww1w1w1ww11wbB
  ww1w1w1w11112www
  w141414141422w1w
  4.454545454521ww
  4.4.45454545.1w1
  ....4.4.45.5.21w
  ............3212
  ............3454
  .............454
  .............o.5
  .............o..
  `,
  '1',
  '2',
);

/** The second player's crane has wings that sweep forward and a forked tail, so that it differs in grey too. */
const jadeBody = mirrorAndShade(
  `
  ...............a
  ...............a
  w..............o
  ww............wg
  ww............wg
  www...........ww
  gww...........1w
  gwww..........1w
  ggwww.........w1
  .ggwww.......wwg
  .gggwwww....wwwG
  ..ggggwwwwwwwwGF
  ..GgggggwwwgwwGF
  ...GgGggggggwwww
  ....GgGgGgggGw1w
  ......GFGFGFG1ww
  .............gww
  ............ggw1
  ...........ggwG.
  ..........ggwG..
  ..........gwG...
  .........gwG....
  .........ww.....
  .........w......
  `,
  '1',
  '2',
);

const flying = (picture: Pixels): Pixels[] => pingPong((swing) => flap(picture, swing * 2, 4));

const feather = pixels(`
  ...bbiiiww..
  bbiiiwwwwwww
  ...bbiiiww..
`);

export const craneArt = {
  crane: flying(body),
  jadeCrane: flying(jadeBody),
  exhaust: [pixels('iwi iwi bib .i. .b. ... ...'), pixels('iwi iwi iwi bib .i. .b. .b.')],
  feather,
  jadeFeather: recolour(feather, 'bi', 'Gg'),
  hitbox: paintDisc(7, (out) => (out < 1.75 ? 'w' : out < 2.75 ? 'n' : 'k')),
  focusRing: paintDisc(25, (out, x, y) => (out > 11.25 && Math.abs(x - 12) > 2 && Math.abs(y - 12) > 2 ? 'i' : '.')),
  shield: paintDisc(41, (out, x, y) => (out > 19.475 ? 'i' : out > 16.81 && (x + y) % 2 === 0 ? 'b' : '.')),
};
