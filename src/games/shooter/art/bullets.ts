import { outline, type Pixels, paint, paintDisc, pixels } from 'oraksil';
import { Figure } from './figure.ts';
import { oval } from './shapes.ts';

const ball = (size: number, ramp: string): Pixels =>
  outline(paintDisc(size, (out) => ramp.charAt((out / (size / 2)) * ramp.length)));
const drawn = (grid: string): Pixels => outline(pixels(grid));

/** In the order of `LOOKS`. Each has a bright core and a dark rim, and the long ones point right. */
const bullet = [
  ball(6, 'wwwpn'),
  ball(10, 'wwwyaor'),
  drawn('..aayyyya.. aywwwwwwwya ..aayyyya..'),
  drawn('..mmmm... .mpwwpmm. mpwwwwwpm .mpwwpmm. ..mmmm...'),
  new Figure(18, 18)
    .plate(oval(0, 0, 8), 'pnn')
    .fill(oval(0, 0, 6.3), 'p')
    .fill(oval(0, 0, 5), 'w')
    .fill(oval(1, 1, 2.6), 'f').picture,
  drawn('.....rrrr.. ..rrroaaor. .r.oaywwyor rroaywwwwar .r.oaywwyor ..rrroaaor. .....rrrr..'),
  drawn('...g... .GgygG. .gwwwg. gywwwyg .gwwwg. .GgygG. ...g...'),
  drawn('rr......a... .rr.....yya. ..wwwwwwwwwy .rr.....yya. rr......a...'),
  drawn('pn...npn... ppn.pwwwpn. .pwwwwwwkwp ppn.pwwwpn. pn...npn...'),
];

export const bulletArt = {
  bullet,
  /** A cross-section, which is stretched into a whole beam. */
  beam: paint(1, 13, (_, y) => 'knnpwwwwwpnnk'.charAt(y)),
};
