import { outline, pixels, recolour } from 'oraksil';
import { art as shared } from '../art/index.ts';

/** A silk lantern on a ring, with a tassel. It is in its player's colour, unlike the lanterns that attack. */
const lantern = outline(
  pixels(`
  ......111......
  .....1...1.....
  ......121......
  ...333333333...
  ..12222222223..
  ..biiiiiiiibB..
  .biiwwwwwiiibB.
  .biwwwwwwwiibB.
  .biwwwywwwiibB.
  .biwwyyywwiibB.
  .biwwyaywwiibB.
  .biwwwawwwiibB.
  .biiwwwwwiiibB.
  ..biiiiiiiibB..
  ..12222222223..
  ...333333333...
  .......i.......
  ......bib......
  ......bib......
  ......b.b......
`),
);

export const art = {
  ...shared,
  /** One frame for each player. */
  rescueLantern: [lantern, recolour(lantern, 'ibB', 'gGF')],
  /** It marks the player's own crane. */
  pointer: outline(pixels('....w.... ...www... ..wwwww.. .www.www. www...www')),
};
