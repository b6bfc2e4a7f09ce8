import { outline, pixels } from 'oraksil';

export const hudArt = {
  /** A band of the painted pattern that is under a temple's eaves. */
  trim: pixels('kkkkkkkkkkkkkkkk GFaRrrRaFGGBbBGG FGaRyyRaGFFbwbFF GFaRrrRaFGGBbBGG kkkkkkkkkkkkkkkk'),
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
  jadeIcon: outline(
    pixels(`
    w....a....w
    ww...g...ww
    gww..w..wwg
    .gwwwwwwwg.
    ..ggwGwgg..
    ....gwg....
    ...gw.wg...
    ...w...w...
  `),
  ),
  heartIcon: outline(pixels('.pp...rr. pwpr.rrrR pprrrrrrR rrrrrrrrR .rrrrrrR. ..rrrrR.. ...rrR... ....R....')),
  bombIcon: outline(pixels('.....y.y ....e.a. ..gGG... .gwgGG.. ggggGGF. gGGGGFF. .GGFFF.. ..FFF...')),
  pip: [outline(pixels('.4. 444 .4.')), outline(pixels('.y. yya .a.'))],
};
