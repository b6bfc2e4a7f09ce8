import { lazyPixels, type Pixels } from 'oraksil';
import { flap, mirrorAndShade } from './edits.ts';
import { Figure, lazyFrames, pingPong } from './figure.ts';
import { box, joined, limb, oval, pair, polygon } from './shapes.ts';

// Everything here faces down the screen.

function rayKite(swing: number): Pixels {
  const wag = swing * 2;
  return new Figure(27, 43)
    .plate(joined(limb(0, -9, wag, -14, 1), limb(wag, -14, -wag, -19, 1)), 'prR')
    .plate(pair(limb(10, 1, 11 + wag / 2, -7, 0.9)), 'ibB')
    .plate(polygon(0, -11, 12, 2, 0, 12, -12, 2), (x, y) => (y > 5 ? 'prR' : Math.abs(x) > 6 ? 'yao' : 'wes'))
    .fill(limb(0, -9, 0, -4, 0.5), 'd')
    .fill(oval(0, 0, 3.6), (x, y) => (y < (x < 0 ? 1 : -1) * (Math.abs(x) > 0.5 ? 1 : 0) ? 'r' : 'B')).picture;
}

const magpie = mirrorAndShade(
  `
  ............i
  ...........bi
  ...........bi
  ...........bi
  ...........Bb
  ...........Bb
  w.w.........b
  wwwww......34
  1wwwww1b..334
  .1www1bib3w34
  .311bbiib3ww4
  ..33bbbbB3ww4
  ...3334BB3ww4
  .....3344.w14
  ..........334
  .........3334
  ..........y34
  ..........334
  ...........3a
  ............a
  ............o
  `,
  'wb',
  '1B',
);

const hornet = mirrorAndShade(
  `
  ...........1
  ..........ya
  .........yya
  .........555
  ........yyya
  .11.....5455
  1ww11...yyaa
  1wiww11..555
  .1wwiww1.aao
  ..111wwi1.5.
  .....1111cca
  ..11wwi1ccaa
  .1wwi11.ucco
  ..111..5.uuu
  ......5.ryya
  ........nrya
  ........rRao
  .........o.5
  ........5...
  `,
  'ya',
  'ao',
);

/** A silk lantern, red above and blue below. */
function lantern(frame: number): Pixels {
  const swing = frame === 0 ? -1 : 1;
  return new Figure(25, 35)
    .plate([limb(0, 10, swing, 15, 1), ...pair(limb(7, 9, 7 + swing, 13, 0.8))], 'yao')
    .plate(oval(0, -13, 2.5), 'yao')
    .dome(joined(oval(0, 0, 10.5, 9), box(-7, -9, 7, 9)), (x, y) => {
      if (Math.abs(x) === 7) return y < 1 ? 'rRR' : 'BB4';
      return y < 1 ? 'prrR' : 'ibbB';
    })
    .plate([polygon(-4, -12, 4, -12, 10, -7, -10, -7), box(-7.5, 8.5, 7.5, 10.5)], 'sdD')
    .fill(oval(0, 1, 3.2 + frame * 0.6, 4.6), 'a')
    .fill(oval(0, 1.5, 2, 3), 'y')
    .fill(oval(0, 2, 0.9, 1.6), 'w').picture;
}

/** A flying warship, with a tiled pavilion on its deck. */
function warship(): Pixels {
  const boat = new Figure(41, 65)
    .plate(polygon(-11, -27, 11, -27, 17, -14, 17, 13, 9, 27, -9, 27, -17, 13, -17, -14), 'rRU', 2)
    .plate(
      polygon(-9, -24, 9, -24, 13, -13, 13, 12, 7, 23, -7, 23, -13, 12, -13, -13),
      (x) => (x % 3 === 0 ? 'Ddd' : 'dtt'),
      1,
      'U',
    )
    .plate([limb(0, 16, 0, 29, 2.4), ...pair(limb(8, 12, 10, 21, 1.6))], '234')
    .fill(oval(0, 29, 1.2), 'k')
    .fill(box(-8, -8, 13, 12), 'D')
    .plate(polygon(-12, -13, 0, -11, 12, -13, 10, -2, 12, 9, 0, 7, -12, 9, -10, -2), (x, y) => {
      if (Math.abs(y + 2) * 1.2 > Math.abs(x) + 2) return y < -2 ? (x % 2 ? '122' : '233') : x % 2 ? '334' : '445';
      return x < 0 ? (y % 2 ? '122' : '233') : y % 2 ? '344' : '455';
    })
    .plate(oval(0, -2, 2), 'yao')
    .plate(pair(polygon(5, -22, 10, -22, 9, -31)), 'yao');
  for (const y of [-11, -3, 5]) boat.fill(pair(oval(15, y, 1)), 'y');
  return boat.picture;
}

const hull = lazyPixels(warship);

function gunboat(swing: number): Pixels {
  const oars = [-16, -7, 2, 11].flatMap((y) => pair(limb(14, y, 27, y - 4 + swing * 3, 0.7, 1.7)));
  return new Figure(61, 65).plate(oars, 'esd').stamp(hull).picture;
}

export const enemyArt = {
  rayKite: pingPong(rayKite),
  magpie: pingPong((swing) => flap(magpie, swing * 3, 2)),
  hornet: [-2, 1].map((lift) => flap(hornet, lift, 3)),
  lantern: lazyFrames(2, lantern),
  gunboat: pingPong(gunboat),
};
