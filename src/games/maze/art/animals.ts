import { compose, flip, outline, type Pixels, type Placed, pixels } from 'oraksil';

const figure = (width: number, height: number, parts: readonly Placed[]): Pixels =>
  outline(compose({ width, height }, parts));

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

const frames = (
  draw: (frame: number, bob: number) => (readonly [Pixels | undefined, number, number])[],
  width: number,
): Pixels[] =>
  BOB.map((bob, frame) =>
    figure(
      width,
      16,
      draw(frame, bob).flatMap(([part, x, y]): Placed[] => (part ? [[part, x, y]] : [])),
    ),
  );

export const catSide: Pixels[] = frames(
  (frame, bob) => [
    [tails[frame >> 1], 0, 4 + bob],
    [gallop[frame], 2, 13],
    [flank, 3, 8 + bob],
    [headSide, 8, bob],
  ],
  19,
);
export const catFront: Pixels[] = frames(
  (frame, bob) => [
    [chest, 2, 10],
    [paws[frame], 2, 14],
    [headFront, 0, bob],
  ],
  12,
);
export const catBack: Pixels[] = frames(
  (frame, bob) => [
    [headBack, 0, bob],
    [rump, 2, 10],
    [paws[frame], 2, 14],
    [frame < 2 ? raisedTail : flip(raisedTail), frame < 2 ? 3 : 4, 9],
  ],
  12,
);

const sitting = (head: Pixels, wag: number): Pixels =>
  figure(18, 16, [
    [flip(tails[wag] ?? raisedTail), 12, 10],
    [chest, 5, 10],
    [pixels('1ww1221ww1 .ww1..1ww.'), 4, 14],
    [head, 3, 0],
  ]);

export const catSitting: Pixels[] = [
  sitting(headFront, 0),
  sitting(headFront, 1),
  sitting(headFront, 0),
  sitting(headBlinking, 1),
];
export const catEating: Pixels = sitting(headEating, 0);

const dogHead = pixels(`
  .DD...DD....
  DUDtttDUD...
  DUtttttUD...
  DUtkktttkk..
  .Dtwnttwnt..
  .dttteeeekk.
  .dtteeeeekke
  .ddteeeeeeee
  ..ddkwRRRwk.
  ...deeppee..
  ......pp....`);
const dogBody = pixels(`
  s...........
  ts..........
  .tssssssswnn
  .tttDDtttnnn
  .ttDDDDttwnn
  .dttDDtttdnn
  .dddtttdddee
  ..ddddddddd.`);
const trot = [
  pixels('.dD....D..td dD.....D...e e...........'),
  pixels('..dD....Dtd. ..dD....Dtd. ..ee....Dee.'),
  pixels('..Ddd...td.D .D..d..td..D ....ee.ee...'),
  pixels('..dD....Dtd. ..dD....Dtd. ..ee....Dee.'),
];

export const dog: Pixels[] = frames(
  (frame, bob) => [
    [trot[frame], 0, 13],
    [dogBody, 0, 5],
    [dogHead, 8, bob],
  ],
  20,
);

/** A red rim, for a dog that is awake. */
export const dogHalo: Pixels[] = dog.map((frame) => outline(frame, 'n'));

export const dogAsleep: Pixels = outline(
  pixels(`
    ..........DD...DD...
    ...sssss.DUDtttDUD..
    ..stDDtttnUtttttUD..
    .sttDDDttnUkkttkkt..
    sttttDtttwdttteeekk.
    tdttttttdnddteeeekke
    .ddddeeddddeeedeeee.`),
);

export const pawPrint: Pixels = pixels('.w.w. w...w ..w.. .www. .www.');
