import { compose, mirror, outline, type Pixels, paintDisc, pixels, recolour } from 'oraksil';

/** Three rice cakes on a skewer. */
export const cake: Pixels = outline(
  pixels(`
    ..........fpp.s
    .........fwppp.
    .........ppppm.
    ......wwwpppmm.
    .....wwwwepmm..
    .....wwwwee....
    ...gggwweee....
    ..geggGeee.....
    ..ggggG........
    ..gggGG........
    ..sGGG.........
    .sd............
    sd.............`),
);

const carrots = pixels(`
  .....a.....
  ....aao....
  .a..aao..a.
  aao.aou.aao
  aao.aao.aao
  aou.aou.aou
  aao..g..aao
  aou.gGg.aou
  .g.......g.
  gGg.....gGg`);

const shield = pixels(`
  wwiiiiiib
  wiiiwiibB
  iiiiwibbB
  iiwwwwwbB
  iiiiwbbbB
  .iibwbbB.
  .ibbbbbB.
  ..bbbbB..
  ....B....`);

const hourglass = pixels(`
  sssssdd
  .w1112.
  .wyya2.
  ..wa2..
  ...a...
  ..w12..
  .w1y12.
  .yyaao.
  sssssdd`);

const gong = pixels(`
  .rrrrrrrR.
  ..r....R..
  ...yyaa...
  ..yaaaao..
  .yaaooaao.
  .yaoywoao.
  .aaoyaoau.
  .aaaooaou.
  ..oaaaou..
  ...ouuu...`);

const token = paintDisc(17, (out, x, y) => (out > 7.4 ? (x + y < 16 ? 'y' : 'o') : '5'));

/** In the order of `POWER_UP_KINDS`. */
export const powerUp: Pixels[] = [carrots, shield, hourglass, gong].map((icon) =>
  outline(
    compose(token, [
      [token, 0, 0],
      [icon, Math.floor((17 - icon.width) / 2), Math.floor((17 - icon.height) / 2)],
    ]),
  ),
);

export const carrot: Pixels = outline(pixels('.y. yao aao aou aao aou .g. gGg'));

export const bubble: Pixels = paintDisc(32, (out, x, y) => {
  if (out > 12 && out < 13.2 && x < 12 && y < 12) return 'w';
  return out > 14.6 && out < 15.8 ? (x + y < 34 ? 'i' : 'b') : '.';
});

const fullHeart = outline(pixels('.pp...rr. pwpr.rrrR pprrrrrrR rrrrrrrrR .rrrrrrR. ..rrrrR.. ...rRR... ....R....'));
/** Full, and lost. */
export const heart: Pixels[] = [fullHeart, recolour(fullHeart, 'wprR', '4555')];

export const warning: Pixels = outline(
  mirror(
    pixels('yyyyyyy yaaaaak .yaaaak .yaaaak ..yaaak ..yaaaa ...yaak ...yaaa ....yaa ....yaa .....ya ......a'),
    'odd',
  ),
);

/** Marks a meteor's path, pointing down. Nothing harmless has this shape or colour. */
export const chevron: Pixels = outline(mirror(pixels('w.... nw... nnw.. .nnw. ..nnw ...nn ....n'), 'odd'));

/** One row of the band along a meteor's path. It is stretched to its length. */
export const path: Pixels = pixels('nrrrrrrrrrrrn', { n: 0xd0f6757a, r: 0x40ff0044 });

export const sparkle: Pixels[] = [
  '...w... ...w... ..wyw.. wwyyyww ..wyw.. ...w... ...w...',
  '....... ...y... ...w... .ywwwy. ...w... ...y... .......',
  '....... ....... ...y... ..ywy.. ...y... ....... .......',
  '....... ....... ....... ...y... ....... ....... .......',
].map((grid) => pixels(grid));

export const puff: Pixels[] = [3, 4.2, 3.4, 2.2, 1.2].map((radius) =>
  paintDisc(9, (out, x, y) => (out > radius ? '.' : x + y > 8 + radius / 2 ? '1' : 'w')),
);

/** A soft light in steps, to be tinted and added. */
export const glow: Pixels = paintDisc(33, (out) => (out < 7 ? '2' : out < 11.5 ? '4' : out < 16 ? 'k' : '.'));

/** A silk lantern in red and blue, to hang under eaves. */
export const lantern: Pixels = outline(
  pixels('...s... ...s... .ddddD. rpayarR rayyyaR rpayarR bbibbbB bbbbbBB .ddddD. ...r... ...R...'),
);

/** A paper lantern that rises by its own flame. */
export const skyLantern: Pixels = pixels('.oooo. oaaaou oayaau oayyau .ayya. .uwwu.');

export const mortar: Pixels = outline(
  pixels(`
    ............sst.
    ...........sttd.
    ..........sttd..
    .........std....
    ....wwww.td.....
    ..wwwwwwtde.....
    .ssssssssstttd..
    .sttttttttddDD..
    ..ttttttdddDD...
    ...ttttdddDD....
    .....tdddD......
    ....ttdddDD.....
    ..sttttddddDD...
    ..dddddDDDDDD...`),
);

/** A shield kite. */
export const kite: Pixels = pixels(`
  1111rrr1111
  B111rrr111B
  11111111111
  11111111111
  1111...1111
  111.....112
  111.....112
  1111...1112
  11111111122
  R111111122R
  RR1111222RR
  .1.......2.
  .1.......2.
  ..1.......2
  ..1.......2
  .1.......2.
  .1.......2.
  1.......2..`);

/** A distant crane, flying right. */
export const crane: Pixels[] = [
  '...11........ ....11....... ....111...... .....111...1r 22111111111.. .....11...... ............. .............',
  '............. ............. ............. ...........1r 22111111111.. ....1111..... ....111...... ...11........',
].map((grid) => pixels(grid));

export const jar: Pixels = outline(
  pixels(
    '...ddDD... ..tddddD.. ...DDUU... .dtdddDDU. dtddddDDUU dtdddDDDUU ddddDDDDUU .ddDDDDUU. .DDDDDUUU. ..DDUUUU..',
  ),
);
