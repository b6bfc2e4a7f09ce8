import { dither, lazyPixels, type Pixels, paintDisc, paintGlow, pixels, seededRandom } from 'oraksil';
import { Figure, frames } from './figure.ts';
import { oval } from './shapes.ts';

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
    return lazyPixels(
      () =>
        fire.dome(
          puffs.map((puff) => oval(puff.x * out, puff.y * out, puff.size * swell)),
          ramp,
          '.',
        ).picture,
    );
  });
}

export const blastArt = {
  puff: explosion(28),
  fireball: explosion(52),
  spark: [
    pixels('..w.. ..w.. wwwww ..w.. ..w..'),
    pixels('y...y .y.y. ..... .y.y. y...y'),
    pixels('a...a ..... ..... ..... a...a'),
  ],
  plume: pixels('......ww ....www1 ...ww2w1 ..ww2w1. .ww2w1.. .w2w1... .211.... 2.......'),
  glow: paintGlow(40),
  shockwave: lazyPixels(() => paintDisc(128, (out, x, y) => dither('.Bbi', (out / 64) * 12 - 11, x, y))),
  halo: lazyPixels(() =>
    paintDisc(121, (out, x, y) => {
      const isSpoke =
        Math.min(Math.abs(x - 60), Math.abs(y - 60), Math.abs(Math.abs(x - 60) - Math.abs(y - 60)) * 0.7) < 6;
      const gap = Math.round(out);
      return gap === 60 || gap === 47 || (isSpoke && (gap === 51 || gap === 54 || gap === 57)) ? 'w' : '.';
    }),
  ),
};
