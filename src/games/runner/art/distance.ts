import { dither, hypot, lazyPixels, type Pixels, paint, paintDisc, pixels, seededRandom, sin, wrap } from 'oraksil';

/** These pictures are white stencils. Each season tints them with its own colours of the palette. */
const RANGE_WIDTH = 480;
/** Art pixels below a skyline beyond which a peak is plain. */
const DETAIL_DEPTH = 40;

interface Range {
  readonly seed: number;
  readonly height: number;
  readonly peaks: number;
  /** The least and most art pixels that a peak falls for each one sideways. */
  readonly steepness: readonly [number, number];
}

/** A range of peaks that repeats sideways. In place of a colour, each pixel has 1 for rock, 2 if lit, or 3 on a line. */
function tonesOf({ seed, height, peaks, steepness }: Range): Pixels {
  const random = seededRandom(seed, 'range');
  const rough = Array.from(
    { length: RANGE_WIDTH },
    (_, x) => 2.4 * sin(x * 7.5 + seed) + 1.3 * sin(x * 21) + 0.7 * sin(x * 48),
  );
  const roughAt = (at: number): number => rough[wrap(Math.round(at), RANGE_WIDTH)] ?? 0;
  const tones = new Uint32Array(RANGE_WIDTH * height);
  const summits = Array.from({ length: peaks }, (_, index) => ({
    x: Math.round(((index * 0.618) % 1) * RANGE_WIDTH + random.between(-12, 12)),
    top: 4 + (index / peaks) * height * 0.55 + random.between(0, 14),
    slope: random.between(...steepness),
  }));
  for (const { x: middle, top, slope } of summits) {
    for (let out = -RANGE_WIDTH / 2; out < RANGE_WIDTH / 2; out++) {
      const x = wrap(middle + out, RANGE_WIDTH);
      const edge = Math.max(
        0,
        Math.round(top + (hypot(out, 9) - 9) * slope + roughAt(x + middle) * Math.min(slope, 1.4)),
      );
      for (let y = edge; y < height; y++) {
        tones[y * RANGE_WIDTH + x] = 1;
        if (y - edge > DETAIL_DEPTH) continue;
        const spine = roughAt(y * 2 + middle) * 1.6 + (y - top) * 0.12;
        const gully = wrap(out * (26 / (y - top + 22)) + roughAt(y + middle * 3) * 0.5, 7);
        const isFading = y - edge > 24 + roughAt(x * 3) * 5;
        const isLit = out < spine && gully > 1.6 && !(isFading && (x + y) % 2 === 0);
        const isLine = !isLit && out > spine && (y === edge || (gully < 0.9 && !isFading));
        tones[y * RANGE_WIDTH + x] = isLit ? 2 : isLine ? 3 : 1;
      }
    }
  }
  return { width: RANGE_WIDTH, height, data: tones };
}

/** Three stencils: the whole range, its lit faces, and the lines of its crags. */
function range(shape: Range): Pixels[] {
  const tones = lazyPixels(() => tonesOf(shape));
  const stencil = (lowest: number, highest: number): Pixels =>
    lazyPixels(() => ({
      ...tones,
      data: tones.data.map((tone) => (tone >= lowest && tone <= highest ? 0xffffffff : 0)),
    }));
  return [stencil(1, 3), stencil(2, 2), stencil(3, 3)];
}

export const crags: Pixels[] = range({ seed: 3, height: 160, peaks: 11, steepness: [1.2, 2.1] });
export const ridges: Pixels[] = range({ seed: 11, height: 110, peaks: 7, steepness: [0.55, 0.95] });
export const hills: Pixels[] = range({ seed: 24, height: 80, peaks: 5, steepness: [0.22, 0.4] });

/** The grassy bank that the nearest trees stand on. */
export const bank: Pixels = lazyPixels(() => {
  const tops = Array.from(
    { length: 240 },
    (_, x) => 7 + 4 * sin(x * 3) + 2 * sin(x * 7.5) - (sin(x * 141) > 0.5 ? 2 : 0),
  );
  return paint(240, 70, (x, y) => (y >= (tops[x] ?? 0) ? 'w' : '.'));
});

/** From clear at the top to solid at the foot. */
export const haze: Pixels = lazyPixels(() => paint(120, 56, (x, y) => dither('.w', y / 55, x, y)));

/** Long bands of cloud with rounded ends, as on a folding screen. */
export const mist: Pixels[] = [1, 2, 3].map((seed) => {
  const random = seededRandom(seed, 'mist');
  const bands = Array.from({ length: 4 }, (_, row) => {
    const middle = 65 + random.between(-22, 22);
    return { middle, half: row % 3 === 0 ? random.between(12, 24) : random.between(28, 40) };
  });
  return lazyPixels(() =>
    paint(130, 24, (x, y) => {
      const band = bands[Math.floor(y / 6)];
      return band && hypot(Math.max(0, Math.abs(x - band.middle) - band.half), (y % 6) - 2.5) < 3.1 ? 'w' : '.';
    }),
  );
});

export const sun: Pixels = lazyPixels(() => paintDisc(56, () => 'w'));

export const stars: Pixels = lazyPixels(() => {
  const random = seededRandom(1, 'stars');
  return paint(200, 150, (_, y) => (random.chance(0.004 * (1 - y / 160)) ? random.pick(['w', '1', '2']) : '.'));
});

/** Far off, and flying right. */
export const bird: Pixels[] = [
  'w.......w .ww...ww. ...www... ....w....',
  '......... ..ww.ww.. ww.www.ww ....w....',
].map((grid) => pixels(grid));

/** What drifts through each season: a petal, a raindrop, a leaf and a snowflake, two frames each. */
export const weather: Pixels[] = [
  '.fp wpp pp.',
  '... fpp ...',
  '..1 ..1 .1. .1. 1.. 1..',
  '..2 ..2 .2. .2. 2..',
  '.m.R mRRP .RP. P...',
  '.... mRR. .RPP ....',
  '.w. www .w.',
  'ww w1',
].map((grid) => pixels(grid));
