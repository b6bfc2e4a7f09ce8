import { type Pixels, pixels } from 'oraksil';
import { Figure, pingPong } from './figure.ts';
import { oval } from './shapes.ts';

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

export const pickupArt = {
  /** A brass coin with a square hole, spinning. It has no rim and no core, so it is never taken for a bullet. */
  coin: pingPong((swing) => pixels(COIN_POSES[swing + 1] ?? '.')),
  power: token('bbB', 'wwwww.. ww..ww. ww..ww. wwwww.. ww..... ww..... ww.....'),
  bomb: token('gGF', '....y.y ...w.a. .kkkk.. k3kkkk. kkkkkk. kkkkkk. .kkkk..'),
  life: token('prR', '.ww.ww. wwwwwww wwwwwww wwwwwww .wwwww. ..www.. ...w...'),
};
