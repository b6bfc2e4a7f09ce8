import { compose, outline, type Pixels, pixels } from 'oraksil';

const head = pixels(`
  ...eeeee......
  .ddeeeeeee....
  ddddekkeek....
  ddddewnkeewwkk
  ddddeeeeewwwkk
  dddseewwwwwwww
  .dssewRwRRwRw.
  ..sswwRRRRR...
  ...sswwppww...
  .......pp.....`);
const body = pixels(`
  w...........
  ew..........
  .eeeeeeeennn
  .eeeddeeenwn
  .eeddddeennn
  .seeddeeesnn
  .ssseeesssww
  ..sssssssss.`);
const trot = [
  pixels('.et....t..es et.....t...w w...........'),
  pixels('..et....tes. ..et....tes. ..ww....tww.'),
  pixels('..tes...es.t .t..e..es..t ....ww.ww...'),
  pixels('..et....tes. ..et....tes. ..ww....tww.'),
];

/** A dog has a red rim, asleep or awake, and nothing else has. */
const withRim = (picture: Pixels): Pixels => outline(outline(picture), 'n');

export const dog: Pixels[] = trot.map((legs, frame) =>
  withRim(
    compose({ width: 21, height: 16 }, [
      [legs, 0, 13],
      [body, 0, 5],
      [head, 7, frame % 2],
    ]),
  ),
);

/** It lies with its chin on its paws, and keeps the ear, the muzzle and the collar that it has when awake. */
export const dogAsleep: Pixels = withRim(
  pixels(`
    ..........eeeee......
    w.......ddeeeeeee....
    ew.....ddddeeeeee....
    .e.....ddddkeekee....
    .e.eee.ddddekkewwwwkk
    .eeeddeddddeeewwwwwkk
    .eedddenddseewwwwwwww
    .eeedeennssewwkwwwww.
    .ssseeenwnssswwkkkk..
    .seeseesnnkkkswwwww..
    .seeessssseeeekkkkkk.
    ..sewwwk.seeeewwwkwww`),
);

export const snore: Pixels = outline(pixels('wwwww ...w. ..w.. .w... wwwww'));

export const pawPrint: Pixels = pixels('.w.w. w...w ..w.. .www. .www.');
