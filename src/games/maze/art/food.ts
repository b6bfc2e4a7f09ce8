import { compose, hypot, mirror, outline, type Pixels, paint, pixels } from 'oraksil';

const skewer = pixels(`
  .............e
  .........sdde.
  ........sdddD.
  ........ddRDD.
  ......gg.dDD..
  .....gwgG.....
  ....p.ggG.....
  ...pprrG......
  ...prrrR......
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

const dumpling = outline(pixels('...w1... ..w1w1.. .w1w1w1. ww1ww1w1 wwwwwww1 .wwww11.'), '2');
const steamer = pixels('eeeeeeeeeeeeess stststststtdtdd .ddddddddddDDD.');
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
  ...11111d1d1..
  .11yayawwdgg11
  1rryayawyywgr1
  wwrrayaawwrr11
  wwwwwwwwwww112
  .wbwwbwwbwwb2.
  .wwbbwbbwbb12.
  ..wwwwwww112..
  ....122222....`);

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
