import { compose, hypot, mirror, outline, type Pixels, paint, pixels } from 'oraksil';

const skewer = pixels(`
  .............e
  .........eyae.
  ........eyaac.
  ........yaacc.
  ......gg.acc..
  .....gwgG.....
  ....p.ggG.....
  ...pfprG......
  ...pprrR......
  ...rrrRR......
  ...eRRR.......
  ..ee..........
  .es...........
  es............`);

const fishBread = pixels(`
  .....ssss......
  ...eeeeeess...e
  .eessssssssd.es
  eeskssdsdssdess
  esskstsdsdsssdd
  Dssssdsdsdsssss
  ssssstsdsdsdsdd
  .tssssssssdd.ss
  ..ddttttddd...d
  .....ddd.......`);

const dumpling = outline(pixels('...e1... ..e1e1.. .e1e1e1. ee1ee1e1 eeeeeee1 .eeee11.'), '3');
const steamer = pixels('sssssssssssssst stststststtdtdd .ddddddddddDDD.');
const dumplings = compose({ width: 17, height: 13 }, [
  [dumpling, 4, -1],
  [dumpling, -1, 3],
  [dumpling, 8, 3],
  [steamer, 1, 10],
]);

const noodles = pixels(`
  ..........d..d
  .........d..d.
  ........d..d..
  ...22222d2d2..
  .22yayaeedgg22
  1rryayaeyyegr2
  11rrayaaeerr22
  b1111111111bbB
  .bbbbbbbbbbbB.
  .bb1bb1bb1bBB.
  ..bbbbbbbbBB..
  ....BBBBBB....`);

export const snacks: Pixels[] = [skewer, fishBread, dumplings, noodles].map((dish) => outline(dish));

/** A green rim, which tells a snack apart from the food on the stalls. */
export const snackHalos: Pixels[] = snacks.map((dish) => outline(dish, 'g'));

const star = mirror(pixels('....w ...ww wwwwy .wyyy ..wyy .wwyw .ww..'), 'odd');

/** A honeycomb sweet on a stick, with a star pressed into it. */
export const golden: Pixels = outline(
  paint(15, 19, (x, y) => {
    const out = hypot(x - 7, y - 7);
    if (out > 7.4) return x === 7 && y > 7 ? 'e' : '.';
    if (x >= 3 && x < 12 && star.data[(y - 3) * star.width + x - 3]) return 'w';
    if (out > 6.2) return x + y < 14 ? 'y' : 'o';
    return x + y < 9 ? 'y' : 'a';
  }),
);

export const sparkle: Pixels[] = [
  '..... ..... ..w.. ..... .....',
  '..... ..y.. .ywy. ..y.. .....',
  '..y.. ..w.. ywwwy ..w.. ..y..',
  '..y.. ..... y...y ..... ..y..',
].map((grid) => pixels(grid));

export const heart: Pixels = pixels('pp.pp prrrr .rrR. ..R..');

export const steam: Pixels[] = [
  '... ... ... .w. .w.',
  '... ... .w. w.. .w.',
  '... .w. ..w .w. ...',
  '.w. w.. .w. ... ...',
  '.w. ... ... ... ...',
].map((grid) => pixels(grid));

export const puff: Pixels[] = ['.ww. www1 ww11 .11.', '.11. 1..2 1..2 .22.', '2..2 .... .... 2..2'].map((grid) =>
  pixels(grid),
);

export const chilli: Pixels = outline(
  outline(
    pixels(`
      ...........gg.
      ..........gG..
      ........ggGG..
      .......gGGGGF.
      .......prGrFF.
      ......pwrrrR..
      ......pwrrrR..
      .....pprrrrR..
      r...pprrrrR...
      rrpprrrrrRR...
      .rrrrrrrRR....
      ..RRRRRRR.....`),
  ),
  'a',
);

export const flame: Pixels[] = [
  '..o.. .oo.. .oao. oayao oyyyo .aya.',
  '..... ...o. ..oo. .oao. .aya. ..a..',
  '..... ..... ..r.. .ro.. ..o.. .....',
].map((grid) => pixels(grid));
