import { compose, hypot, lazyPixels, mirror, outline, type Pixels, paint, pixels, sin } from 'oraksil';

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

const magpieBody = pixels(`
  ....3334.............
  ...333444............
  ..33wn4444444......ib
  aya3nn444444444444bb.
  aaao444444444444455..
  ..oo54444www4555bbbB.
  ....5544wwww155...554
  ......5wwww11........
  .........o.o.........`);

const magpieWings: readonly (readonly [Pixels, number])[] = [
  [pixels('......w.w. ....iiwbw. ...ibbbbB. ..ibbbBBB. .ibbBBBB.. .bbBBBB... wwwBB5.... 3ww55.....'), 0],
  [pixels('.wwiiii.w.. wwwbbbbbbww 3wbBBBBBBB. .45555.5...'), 6],
  [pixels('wwwbbbB... 3wibBBB... .ibbBBB5.. ..ibBBB5.. ...ibBBww. ....w.ww.w .......w..'), 8],
];

/** It flies left. Its white and blue keep it from being lost against the night. */
export const magpie: Pixels[] = [0, 1, 2, 1].flatMap((beat) => {
  const wing = magpieWings[beat];
  if (!wing) return [];
  const bird = compose({ width: 21, height: 17 }, [
    [magpieBody, 0, 4],
    [wing[0], 8, wing[1]],
  ]);
  return [outline(bird)];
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
  lazyPixels(() =>
    paint(19, 36, (x, y) => {
      const above = Math.max(0, 27 - y);
      const lick = (sin(x * 85 + frame * 120) + sin(y * 40 + frame * 120)) * above * 0.06;
      const reach = hypot((x - 9) * (1 + above * 0.025), y < 27 ? above * 0.31 : y - 27) + lick;
      return reach < 5 ? 'y' : reach < 6.6 ? 'a' : reach < 7.8 ? 'o' : reach < 8.8 ? 'r' : '.';
    }),
  ),
);
