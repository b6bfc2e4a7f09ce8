import { dither, outline, type Pixels, paint, paintDisc, paintGlow, pixels, seededRandom } from 'oraksil';
import { Figure, frames, toAndFro } from './figure.ts';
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

/** A ball of fire that swells, breaks up and turns to smoke. */
function explosion(size: number): Pixels[] {
  const random = seededRandom(size);
  const puffs = frames(8, () => ({
    x: random.between(-0.5, 0.5),
    y: random.between(-0.5, 0.5),
    size: random.between(0.3, 0.48),
  }));
  return ['wwy', 'wya', 'yao', 'aor', 'ou4', '345', '45k'].map((ramp, frame) => {
    const fire = new Figure(size, size);
    const out = (size / 2) * Math.min(0.3 + frame * 0.22, 1.05);
    const swell = (size / 2) * ([0.7, 1, 1.05, 0.95, 0.75, 0.5, 0.25][frame] ?? 0);
    return fire.dome(
      puffs.map((puff) => oval(puff.x * out, puff.y * out, puff.size * swell)),
      ramp,
      '.',
    ).picture;
  });
}

const token = (ramp: string, sign: string): Pixels =>
  new Figure(19, 19)
    .plate(oval(0, 0, 8.4), 'ww1')
    .dome(oval(0, 0, 6.5), ramp, '.')
    .stamp(pixels(sign)).picture;

const COIN_POSES = [
  '..yyy.. .yyyyy. yy...ya yy...ya yy...aa .yyaaa. ..aaa..',
  '.y. yyy y.a y.a y.a yaa .a.',
  'y y w w y a a',
];

export const bulletArt = {
  bullet,
  /** A brass coin with a square hole, spinning. It has no rim and no core, so it is never taken for a bullet. */
  coin: toAndFro((swing) => pixels(COIN_POSES[swing + 1] ?? '.')),
  power: token('bbB', 'wwwww.. ww..ww. ww..ww. wwwww.. ww..... ww..... ww.....'),
  bomb: token('gGF', '....y.y ...w.a. .kkkk.. k3kkkk. kkkkkk. kkkkkk. .kkkk..'),
  life: token('prR', '.ww.ww. wwwwwww wwwwwww wwwwwww .wwwww. ..www.. ...w...'),
  puff: explosion(28),
  fireball: explosion(52),
  spark: [
    pixels('..w.. ..w.. wwwww ..w.. ..w..'),
    pixels('y...y .y.y. ..... .y.y. y...y'),
    pixels('a...a ..... ..... ..... a...a'),
  ],
  plume: pixels('......ww ....www1 ...ww2w1 ..ww2w1. .ww2w1.. .w2w1... .211.... 2.......'),
  glow: paintGlow(40),
  /** A cross-section, which is stretched into a whole beam. */
  beam: paint(1, 13, (_, y) => 'knnpwwwwwpnnk'.charAt(y)),
  wave: paintDisc(128, (out, x, y) => dither('.Bbi', (out / 64) * 12 - 11, x, y)),
  halo: paintDisc(121, (out, x, y) => {
    const isSpoke =
      Math.min(Math.abs(x - 60), Math.abs(y - 60), Math.abs(Math.abs(x - 60) - Math.abs(y - 60)) * 0.7) < 6;
    const gap = Math.round(out);
    return gap === 60 || gap === 47 || (isSpoke && (gap === 51 || gap === 54 || gap === 57)) ? 'w' : '.';
  }),
};
