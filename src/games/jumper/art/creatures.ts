import { compose, hypot, mirror, outline, type Pixels, paint, pixels, sin } from 'oraksil';

const toadHalves = [
  `..ggg....
   .gyyyg...
   .gykkgggg
   .gyyygGgg
   .ggggggGg
   gggGggggg
   gTTgggggg
   GggTTTTTT
   GGgeeeeee
   gGGeeeeee
   ggGgseeee
   GGFgGssss
   gGgGgG...`,
  `.........
   ..ggg....
   .gyyygggg
   .gykkgGgg
   .gyyyggGg
   gggGggggg
   gTTgggggg
   GgeTTTTTT
   Geeewweee
   geeweeeee
   ggseeeeee
   GGFgsssss
   gGgGgG...`,
];

export const toad: Pixels[] = toadHalves.map((half) => outline(mirror(pixels(half), 'odd')));

const crowBody = pixels(`
  ....3334.............
  ...333444............
  ..33wn4444444......43
  aya3nn44444444444443.
  aaao444444444444455..
  ..oo5444444445555443.
  ....55444455555...554
  ......5555555........
  .........o.o.........`);

const crowWings: readonly (readonly [Pixels, number])[] = [
  [pixels('......2.2. ....22323. ...233334. ..2333444. .2334444.. .334444... 334445.... 34455.....'), 0],
  [pixels('.222222.2.. 23333333332 3344444444. .45555.5...'), 6],
  [pixels('2333334... 3334444... .3344445.. ..344445.. ...344455. ....4.45.5 .......5..'), 8],
];

/** It flies left. A pale rim keeps it from being lost against the night. */
export const crow: Pixels[] = [0, 1, 2, 1].flatMap((beat) => {
  const wing = crowWings[beat];
  if (!wing) return [];
  const bird = compose({ width: 21, height: 17 }, [
    [crowBody, 0, 4],
    [wing[0], 8, wing[1]],
  ]);
  return [outline(outline(bird), 'm')];
});

const wispFace = pixels(`
  kk....kk
  .kk..kk.
  .nk..kn.
  ........
  .kwkkwk.
  ..kkkk..`);

/** Goblin fire. */
export const wisp: Pixels[] = [0, 1, 2, 3].map((frame) => {
  const flame = paint(16, 22, (x, y) => {
    const above = Math.max(0, 14 - y);
    const sway = sin(y * 34 + frame * 90) * above * 0.2;
    const tongues = above > 3 ? sin(x * 100 + frame * 90) * 1.2 : 0;
    const reach = hypot((x - 7.5 - sway) * (1 + above * 0.05), y < 14 ? above * 0.5 + tongues : y - 14);
    return reach < 3.6 ? 'w' : reach < 5.4 ? 'i' : reach < 7 ? 'b' : '.';
  });
  return outline(
    compose(flame, [
      [flame, 0, 0],
      [wispFace, 4, 12],
    ]),
    'B',
  );
});

export const meteor: Pixels = outline(
  pixels(`
    ...ttddD...
    ..tsttddD..
    .tstDDdddD.
    ttttDUddDDU
    tdtdddddDDU
    ddddddDUDDU
    dDUdddDDDUU
    DdDddDDDUUu
    .DDDDDDUUo.
    ..uDDUUoa..
    ...uooaa...`),
);

/** A meteor's flames, pointing up from its centre. */
export const meteorTail: Pixels[] = [0, 1, 2].map((frame) =>
  paint(19, 36, (x, y) => {
    const above = Math.max(0, 27 - y);
    const lick = (sin(x * 85 + frame * 120) + sin(y * 40 + frame * 120)) * above * 0.06;
    const reach = hypot((x - 9) * (1 + above * 0.025), y < 27 ? above * 0.31 : y - 27) + lick;
    return reach < 5 ? 'y' : reach < 6.6 ? 'a' : reach < 7.8 ? 'o' : reach < 8.8 ? 'r' : '.';
  }),
);
