import { compose, flip, lazyPixels, outline, type Pixels, type Placed, pixels, recolour } from 'oraksil';

const EARS = '.c........4. cap......p34 capawwww3p34 aaaawwwww333';
const headFront = pixels(`${EARS} aaawwwwwww31 awkwwwwwwkw1 wwkwwwwwwkw1 wpwwwppwwwp1 .1www11www1. ..11wwww11..`);
const headBlinking = pixels(`${EARS} aaawwwwwww31 awwwwwwwwww1 wkkwwwwwwkk1 wpwwwppwwwp1 .1www11www1. ..11wwww11..`);
const headEating = pixels(`${EARS} aakwwwwwwk31 akwkwwwwkwk1 wpwwwRRwwwp1 wwwwRRRRwww1 .1wwRppRww1. ..11wwww11..`);
const headSide = pixels(`
  .c......4..
  cap....p34.
  capawww334.
  aaaawwww333
  aaaawwwwww1
  aawwkwwwwk1
  wwwwkwwwwk1
  1wwpwwppww1
  .1wwww11w1.
  ..11wwww1..`);
const headBack = pixels(
  '.4........c. 334......aac 3333wwwwaaac 333wwwwwaaac 33wwwwwwwaac wwwwwwwwwwac wwwwwwwwwww1 1wwwwwwwwww1 .11wwwwww11. ..rrrrrrrr..',
);

const flank = pixels('.waaawwwwr.. wwaaaw33wrr. wwwawww3wwra 1wwwwwwwww1. .111111111..');
const tails = [pixels('44... .3... .3a.. ..aa. ...aa'), pixels('..... ..... 43... .3aa. ...aa')];
const gallop = [
  pixels('.w1........w1. w1..........ww ..............'),
  pixels('..w1.....w1... ..w1.....w1... ..ww......ww..'),
  pixels('....w1..w1.... .....wwww..... ..............'),
  pixels('...w1.....w1.. ..w1......w1.. ..w.......ww..'),
];
const chest = pixels('.rrrrrr. awwyaww3 aawwww33 1wwwwww1');
const rump = pixels('.rrrrrr. wwwwwww1 wwwwwww1 1wwwwww1');
const paws = [
  pixels('ww....11 ww......'),
  pixels('w1....w1 ........'),
  pixels('11....ww ......ww'),
  pixels('w1....w1 ........'),
];
const raisedTail = pixels('44... 33... ca... .caa. ..ca.');
const BOB = [0, 1, 0, 1];

/** Rows above the ears, for a hat. */
const HEADROOM = 3;

/** What makes one cat differ from another. */
export interface Coat {
  /** The colours that replace the calico's: fur and its shade, two patches and their shades, and the eyes. */
  readonly fur: string;
  /** The colour of the line round the whole cat, which makes it the first thing that is seen. */
  readonly rim: string;
  /** It sits between the ears, and is at most five rows tall. */
  readonly hat?: Pixels;
}

const CALICO = 'w1ac34k';

export const COATS = {
  calico: { fur: CALICO, rim: 'i' },
  ginger: { fur: 'yaououk', rim: 'w', hat: pixels('...ww... ...bB... ..bwwB.. ..bbbB.. .bwwwwB.') },
  chef: { fur: 'weDUDUB', rim: 'y', hat: pixels('.wwwwww. wwwwwww1 ww1ww1w1 .www1w1. .rrrrRR.') },
  royal: { fur: 'w1mPmPk', rim: 'w', hat: pixels('y..yy..a y..yy..a yyyyyyaa yryiiyra aaaaaaoo') },
  grey: { fur: '123434k', rim: 'p', hat: pixels('pp....pr pppwwprr pppwwrrr pr....rr') },
} as const satisfies Record<string, Coat>;

export type CatSprites = Record<'catSide' | 'catFront' | 'catBack' | 'catSitting' | 'catEating', Pixels[]>;

type Part = readonly [picture: Pixels | undefined, x: number, y: number];

/** Every picture of a cat in one coat. */
export function catSprites({ fur, rim, hat }: Coat): CatSprites {
  /** `head` is the one of the parts that wears the hat. */
  const figure = (width: number, head: Placed, parts: readonly Part[]): Pixels =>
    lazyPixels(() => {
      const [face, headX, headY] = head;
      const body = parts.flatMap(([part, x, y]): Placed[] =>
        part ? [[recolour(part, CALICO, fur), x, y + HEADROOM]] : [],
      );
      const worn: Placed[] = hat
        ? [[hat, headX + (face.width - hat.width) / 2, headY + HEADROOM + 2 - hat.height]]
        : [];
      return outline(outline(compose({ width, height: 16 + HEADROOM }, [...body, ...worn])), rim);
    });
  const sitting = (face: Pixels, wag: number): Pixels => {
    const head: Placed = [face, 3, 0];
    return figure(18, head, [
      [flip(tails[wag] ?? raisedTail), 12, 10],
      [chest, 5, 10],
      [pixels('1ww1221ww1 .ww1..1ww.'), 4, 14],
      head,
    ]);
  };
  return {
    catSide: BOB.map((bob, frame) => {
      const head: Placed = [headSide, 8, bob];
      return figure(19, head, [[tails[frame >> 1], 0, 4 + bob], [gallop[frame], 2, 13], [flank, 3, 8 + bob], head]);
    }),
    catFront: BOB.map((bob, frame) => {
      const head: Placed = [headFront, 0, bob];
      return figure(12, head, [[chest, 2, 10], [paws[frame], 2, 14], head]);
    }),
    catBack: BOB.map((bob, frame) => {
      const head: Placed = [headBack, 0, bob];
      const tail: Part = frame < 2 ? [raisedTail, 3, 9] : [flip(raisedTail), 4, 9];
      return figure(12, head, [head, [rump, 2, 10], [paws[frame], 2, 14], tail]);
    }),
    catSitting: [sitting(headFront, 0), sitting(headFront, 1), sitting(headFront, 0), sitting(headBlinking, 1)],
    catEating: [sitting(headEating, 0)],
  };
}
