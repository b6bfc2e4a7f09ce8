import { outline, type Pixels, paint, paintDisc, pixels } from 'oraksil';
import { Figure } from './figure.ts';
import { oval } from './shapes.ts';

const ball = (size: number, ramp: string): Pixels =>
  outline(paintDisc(size, (out) => ramp.charAt((out / (size / 2)) * ramp.length)));
const drawn = (grid: string): Pixels => outline(pixels(grid));

/** In the order of `LOOKS`. Each has a white core, a warm ring and a dark rim, as no sea has. The long ones point right. */
const bullet = [
  ball(8, 'wwwwpn'),
  ball(11, 'wwwwyao'),
  drawn('....ooaaoo... .ooaywwwwyao. oaywwwwwwwwya .ooaywwwwyao. ....ooaaoo...'),
  drawn('...nnnn.... .nnpwwpnn.. npwwwwwwpn. npwwwwwwwpn npwwwwwwpn. .nnpwwpnn.. ...nnnn....'),
  new Figure(18, 18)
    .plate(oval(0, 0, 8), 'pnn')
    .fill(oval(0, 0, 6.3), 'p')
    .fill(oval(0, 0, 5), 'w')
    .fill(oval(1, 1, 2.6), 'f').picture,
  drawn('.....rrrr.. ..rrroaaor. .r.oaywwyor rroaywwwwar .r.oaywwyor ..rrroaaor. .....rrrr..'),
  drawn('....m.... ...mpm... ..mpwpm.. .mpwwwpm. mpwwwwwpm .mpwwwpm. ..mpwpm.. ...mpm... ....m....'),
  drawn('nn.....oa.... .nnpppaywya.. ..wwwwwwwwwwy .nnpppaywya.. nn.....oa....'),
  drawn('.....nnnn... pn..npwwpn.. wpnnwwwwwwn. .wwwwwwwkwwp wpnnwwwwwwn. pn..npwwpn.. .....nnnn...'),
];

export const bulletArt = {
  bullet,
  /** A cross-section, which is stretched into a whole beam. */
  beam: paint(1, 13, (_, y) => 'knnpwwwwwpnnk'.charAt(y)),
};
