import { compose, outline, type Pixels, pixels } from 'oraksil';

const head = pixels(`
  ...sssss......
  .DDsssssss....
  DDDDskkssk....
  DDDDswnksseekk
  DDDDssssseeekk
  DDDtsseeeeeeee
  .DttseRwRRwRw.
  ..tteeRRRRR...
  ...tteeppee...
  .......pp.....`);
const body = pixels(`
  e...........
  se..........
  .ssssssssnnn
  .sssDDsssnwn
  .ssDDDDssnnn
  .tssDDssstnn
  .tttssstttee
  ..ttttttttt.`);
const trot = [
  pixels('.sd....d..st sd.....d...e e...........'),
  pixels('..sd....dst. ..sd....dst. ..ee....dee.'),
  pixels('..dst...st.d .d..s..st..d ....ee.ee...'),
  pixels('..sd....dst. ..sd....dst. ..ee....dee.'),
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
    ..........sssss......
    e.......DDsssssss....
    se.....DDDDssssss....
    .s.....DDDDksskss....
    .s.sss.DDDDskkseeeekk
    .sssDDsDDDDssseeeeekk
    .ssDDDsnDDtsseeeeeeee
    .sssDssnnttseekeeeee.
    .tttsssnwnttteekkkk..
    .tsstsstnnkkkteeeee..
    .tssstttttsssskkkkkk.
    ..tseeek.tsssseeekeee`),
);

export const snore: Pixels = outline(pixels('wwwww ...w. ..w.. .w... wwwww'));

export const pawPrint: Pixels = pixels('.w.w. w...w ..w.. .www. .www.');
