// The stalls are the maze's walls. Each street's are in a few close shades, so that they read as one calm shape.

import { compose, outline, type Pixels, type Placed, paint, pixels, recolour } from 'oraksil';

/** Art pixels: the length of a wall, the width of a roof, and the height of the front under it. */
const SPAN = 25;
const ROOF = 7;
const FRONT = 5;

interface StallStyle {
  /** A piece of roof that repeats along the wall, from its ridge down to its hem. */
  readonly roof: string;
  /** The colours of the posts and the counter, and of the shade under the roof. */
  readonly wood: string;
  readonly shade: string;
  /** Three things that are sold here, each at most four rows tall. */
  readonly goods: readonly [string, string, string];
  /** The lantern's colours, from its flame to its darkest paper. */
  readonly lantern: string;
}

const STYLES: readonly StallStyle[] = [
  // Orange awnings, over pans, steamers and skewers.
  {
    roof: 'ccctt uuudd uuudd uuudd uuudd RRRDD uuudd',
    wood: 'D',
    shade: 'U',
    goods: ['.2222. 2rrpr3 .3333.', '.ee. sttd sttd', 'r.a.r g.r.a s.s.s'],
    lantern: 'aorR',
  },
  // Scalloped awnings, over buckets of flowers.
  {
    roof: 'mmmmm mmmmm mmmmm PmmmP PPPPP PPPPP mPPPm',
    wood: 'P',
    shade: 'U',
    goods: ['p.f.p .pGp. ..G.. .333.', '.a.a. aGaGa .G.G. .ddd.', 'b.1 GbG .G. 333'],
    lantern: 'fpmP',
  },
  // Tarpaulins, over fish on ice.
  {
    roof: '33322 BBB33 BBB33 BBB33 BBB33 44444 BBB33',
    wood: '4',
    shade: '5',
    goods: ['.111.2 1k1122 .222.2', 'c...c .ccc. c.c.c', '.f. fff fpf f.f'],
    lantern: 'e1bB',
  },
  // Bamboo, over fruit.
  {
    roof: 'GGGGG FFTFF GGGGF FFFFF GFGGG FFFFT FFFFF',
    wood: 'F',
    shade: 'T',
    goods: ['..a.. .aoa. aoaoa', '.GgG. GgGgG .GgG.', '.r.r. rRrRr ddddd'],
    lantern: 'eacu',
  },
  // Snow on roof tiles, over paper windows and jars.
  {
    roof: '22222 22222 22222 32223 43234 43434 34343',
    wood: 'D',
    shade: 'U',
    goods: ['sDsDs sDsDs sDsDs', '.dd. dttd dtdD .dD.', 'sDs DDD sDs'],
    lantern: 'eaod',
  },
];

const vendor = pixels('.kkk. .fff. .fff. 32223');

/** Three with two things for sale, and one with its vendor. */
export const STALL_KINDS = 4;

function roofColour({ roof }: StallStyle, along: number, across: number): string {
  return roof.split(' ')[across]?.charAt(along % 5) ?? '.';
}

function stallFront(style: StallStyle, kind: number): Pixels {
  const booth = paint(SPAN, ROOF + FRONT, (x, y) => {
    if (y < ROOF) return roofColour(style, x, y);
    return y === ROOF + FRONT - 1 ? style.wood : style.shade;
  });
  const goods = [6, 14].map((x, index): Placed => {
    const isVendor = kind === STALL_KINDS - 1 && index === 1;
    const thing = isVendor ? vendor : pixels(style.goods[(kind + index) % style.goods.length] ?? '.');
    return [thing, x, ROOF + FRONT - 1 - thing.height];
  });
  return compose(booth, [[booth, 0, 0], ...goods]);
}

/** Stalls that face the viewer: every kind in the first street's colours, then in the second's, and so on. */
export const stallAcross: Pixels[] = STYLES.flatMap((style) =>
  Array.from({ length: STALL_KINDS }, (_, kind) => stallFront(style, kind)),
);

/** Stalls that run up the screen show only their roofs. */
export const stallAlong: Pixels[] = STYLES.map((style) => paint(ROOF, SPAN, (x, y) => roofColour(style, y, x)));

/** Where stalls meet or end: a piece of roof on two posts. */
export const corner: Pixels[] = STYLES.map((style) =>
  paint(ROOF, ROOF + FRONT, (x, y) => {
    if (y < ROOF) return roofColour(style, x + 2, y);
    return y === ROOF + FRONT - 1 || x === 0 || x === ROOF - 1 ? style.wood : style.shade;
  }),
);

const paperLantern = pixels('.UUU. roorR oaaoR RrrRR oaaoR roorR .UUU.');
export const lantern: Pixels[] = STYLES.map((style) => outline(recolour(paperLantern, 'aorR', style.lantern)));
