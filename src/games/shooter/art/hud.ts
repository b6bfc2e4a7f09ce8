import { outline, paint, pixels } from 'oraksil';

/** A band of the painted pattern that is under a temple's eaves. */
const TRIM = ['kkkkkkkkkkkkkkkk', 'GFaRrrRaFGGBbBGG', 'FGaRyyRaGFFbwbFF', 'GFaRrrRaFGGBbBGG', 'kkkkkkkkkkkkkkkk'];

export const hudArt = {
  trim: paint(16, TRIM.length, (x, y) => TRIM[y]?.[x] ?? 'k'),
  lifeIcon: outline(
    pixels(`
    .....a.....
    .....r.....
    .....w.....
    .wwwwwww11.
    wwwwwbw1111
    3.33www33.3
    ....3w3....
    ....o.o....
  `),
  ),
  bombIcon: outline(pixels('.....y.y ....e.a. ..gGG... .gwgGG.. ggggGGF. gGGGGFF. .GGFFF.. ..FFF...')),
  pip: [outline(pixels('.4. 444 .4.')), outline(pixels('.y. yya .a.'))],
};
