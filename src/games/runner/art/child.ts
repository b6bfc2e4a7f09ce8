import { compose, lazyPixels, outline, type Pixels, type Placed, pixels, quarterTurn } from 'oraksil';

const HAIR = `
  ....555555....
  ..5544445555..
  .554455555555.
  .5455555f55555
  5555555fff55f5
  555555ffffffff`;

const head = pixels(`${HAIR}
  55555fffkfffkf
  555fsfffkfffkf
  555fsfppfffffp
  .555sfffffRff.
  ..555sffffff..
  ......ssss....`);

const hurtHead = pixels(`${HAIR}
  55555ffkfffffk
  555fsfffkkfkkf
  555fsffkfffffk
  .555sffffRRff.
  ..555sfffRRf..
  ......ssss....`);

/** A plait with a red ribbon: streaming low, streaming high, and hanging. */
const plaits = [
  pixels('......455 ...455455 rr45545.. rRR...... .R.......'),
  pixels('rr....... rRR45..55 .R.545455 .....545. .........'),
  pixels('......45. ......55. .....45.. .....55.. .....45.. ....rrR.. ....rRR.. ....r.R..'),
];

const jacket = pixels('..ywwyw.. .yyywwya. yyyyywyaa yyyyyrraa ayyyaRraa .aaaaarR.');

/** A rainbow sleeve: swung forward, down, back, and thrown up. */
const sleeves = {
  forward: pixels('.....yy..... .....yybgpff ......abgpff'),
  down: pixels('....yy. ....yy. ....bb. ....ggp .....ff'),
  back: pixels('....byy ..pgbya ffpg... ff.....'),
  up: pixels('ff..... ffp.... .pgg... ..gbby. ...byya'),
};

const skirts = [
  pixels(`
    ......rrrrrrrR...
    ....rrprrrrrrRR..
    ..rrprrrrRrrrRR..
    rrprrrrRrrrrRRRR.
    rrrrrRrrrrRrrRRR.
    .yRRRrrrrRrrrRRRR
    ..yyyRrrRRrrRRRaa
    .....yyyyaaaaaa..`),
  pixels(`
    ......rrrrrrrR...
    .....rprrrrrrRR..
    ....rprrrRrrrRR..
    ..rrprrrRrrrrRRR.
    .rrprrRrrrRrrRRR.
    rrrrrRrrrRrrrRRR.
    yyRRRrrrRRrrRRRa.
    ..yyyyyyyaaaaaa..`),
  pixels(`
    ......rrrrrrrR...
    .....rprrrrrrRR..
    .....prrrrrrrRR..
    ....rprrRrrRrRRR.
    ....rprrRrrRrRRR.
    ...rprrRrrrRrRRR.
    ...rrrrRrrrRrRRRR
    ...yyyyyyyaaaaaaa`),
];

const legs = {
  stride: pixels('...ww1......w1... b.ww1.......ww1.b bbw1.........wbbb .bB...........bB. .................'),
  reach: pixels('....11....ww1.... .B111......w1.... .BB........w1.... ...........bbbb.. ...........bbbB..'),
  pass: pixels('......11ww1...... .....B11w1....... .....BB.w1....... ........bbbb..... ........bbbB.....'),
  push: pixels('......ww1..11.... .....ww1...11B... ....ww1....BBB... ...bbb........... ....bbB..........'),
  stand: pixels('.......w1..w1.... .......w1..w1.... .......w1..w1.... .......bbb.bbb... .......bbB.bbB...'),
  tuck: pixels('.....ww1...ww1... ...bbw1....bbbb.. ...bB......bbB... ................. .................'),
};

interface Pose {
  readonly feet: keyof typeof legs;
  readonly sleeve: keyof typeof sleeves;
  /** Which skirt and plait. 2 hangs still. */
  readonly flutter: number;
  /** Art pixels by which she is lower, and leans forward. */
  readonly bob: number;
  readonly lean: number;
  readonly face?: Pixels;
}

function figure({ feet, sleeve, flutter, bob, lean, face = head }: Pose): Pixels {
  const parts: (readonly [Pixels | undefined, number, number])[] = [
    [plaits[flutter], lean, 8 + bob],
    [legs[feet], 3, 27],
    [skirts[flutter], 3, 19 + bob],
    [jacket, 8 + Math.min(lean, 1), 13 + bob],
    [face, 6 + lean, 1 + bob],
    [sleeves[sleeve], 6 + lean, (sleeve === 'up' ? 11 : 15) + bob],
  ];
  return lazyPixels(() =>
    outline(
      compose(
        { width: 25, height: 32 },
        parts.filter((part): part is Placed => part[0] !== undefined),
      ),
    ),
  );
}

export const running: Pixels[] = [
  figure({ feet: 'stride', sleeve: 'back', flutter: 0, bob: 0, lean: 2 }),
  figure({ feet: 'reach', sleeve: 'back', flutter: 1, bob: 1, lean: 2 }),
  figure({ feet: 'pass', sleeve: 'down', flutter: 1, bob: 2, lean: 2 }),
  figure({ feet: 'push', sleeve: 'forward', flutter: 0, bob: 1, lean: 2 }),
  figure({ feet: 'stride', sleeve: 'forward', flutter: 0, bob: 0, lean: 2 }),
  figure({ feet: 'reach', sleeve: 'forward', flutter: 1, bob: 1, lean: 2 }),
  figure({ feet: 'pass', sleeve: 'down', flutter: 1, bob: 2, lean: 2 }),
  figure({ feet: 'push', sleeve: 'back', flutter: 0, bob: 1, lean: 2 }),
];

export const standing: Pixels[] = [0, 1].map((bob) =>
  figure({ feet: 'stand', sleeve: 'down', flutter: 2, bob, lean: 0 }),
);
export const rising: Pixels = figure({ feet: 'tuck', sleeve: 'forward', flutter: 1, bob: 0, lean: 1 });
export const falling: Pixels = figure({ feet: 'stride', sleeve: 'up', flutter: 0, bob: 0, lean: 0 });
export const hurt: Pixels = figure({ feet: 'push', sleeve: 'up', flutter: 0, bob: 1, lean: 3, face: hurtHead });

/** Feet first, with her head up to see. */
export const sliding: Pixels = outline(
  compose({ width: 36, height: 16 }, [
    [pixels('rr..... rRR4554 .R.5455'), 0, 5],
    [pixels('.......b wwwwwwbb 11111wbb ..11BbbB'), 27, 11],
    [
      pixels(`
        .......rrrry.
        ...rrrprrrry.
        rrrprrrrrRRy.
        rprrrrRRrrryy
        rrrrRrrrrRRRy
        rrRrrrrRRRRRa
        RRRRRRRRRRRaa`),
      16,
      9,
    ],
    [quarterTurn(quarterTurn(jacket)), 9, 10],
    [head, 4, 0],
    [pixels('...byy ffpgba'), 4, 14],
  ]),
);

export const childFace: Pixels = outline(head);
