import { clamp, compose, dither, hypot, lazyPixels, type Pixels, paint, recolour, seededRandom, sin } from 'oraksil';
import { craters, curls, globe, type Puff } from './shapes.ts';

/** Art pixels from the horizon at which the sky turns to each next colour. */
const SKY_STEPS = [95, 125, 175, 290, 470, 660, 860];
const SKY_RAMP = 'acpmPB5k';
export const SKY_HEIGHT = 1000;

function skyShare(y: number): number {
  const passed = SKY_STEPS.map((step) => clamp((SKY_HEIGHT - y - step) / (step * 0.16) + 0.5, 0, 1));
  return passed.reduce((sum, share) => sum + share) / SKY_STEPS.length;
}

/** From sunset at the bottom to space at the top. */
export const sky: Pixels = lazyPixels(() => {
  const shares = Array.from({ length: SKY_HEIGHT }, (_, y) => skyShare(y));
  return paint(16, SKY_HEIGHT, (x, y) => dither(SKY_RAMP, shares[y] ?? 0, x, y));
});

function starfield(seed: number, count: number, colours: string): Pixels {
  const random = seededRandom(seed, 'stars');
  // Stars are single dots, so that none is taken for a spark.
  const star = (colour: string): Pixels => paint(1, 1, () => colour);
  return compose(
    { width: 240, height: 300 },
    Array.from({ length: count }, () => [star(random.pick([...colours])), random.int(0, 237), random.int(0, 297)]),
  );
}

/** Two sets, which twinkle out of step. */
export const stars: Pixels[] = [lazyPixels(() => starfield(1, 70, '122')), lazyPixels(() => starfield(2, 100, '233'))];

/** The Milky Way, which repeats upwards. */
export const galaxy: Pixels = lazyPixels(() => {
  const random = seededRandom(4, 'galaxy');
  const middles = Array.from({ length: 360 }, (_, y) => 120 + 70 * sin(y) + 9 * sin(y * 5));
  const ripples = Array.from({ length: 360 }, (_, angle) => sin(angle));
  return paint(240, 360, (x, y) => {
    const off = x - (middles[y] ?? 0);
    if (Math.abs(off) > 75) return '.';
    const wisps = (ripples[(x * 7 + y * 3) % 360] ?? 0) * (ripples[(x * 2 + y * 8) % 360] ?? 0);
    const density = 1 - Math.abs(off) / 62 + wisps * 0.16;
    return density > 0.5 && random.chance(0.012) ? '1' : dither('.54P', density, x, y);
  });
});

/** A bank of curled cloud with a long tail, as on a painted screen. */
function cloudBank(seed: number, size: number): Pixels {
  const random = seededRandom(seed, 'cloud');
  const puffs: Puff[] = [
    [0, 0.25, 1],
    [-1.35, 0.5, 0.75],
    [1.4, 0.5, 0.72],
    [-0.6, -0.55, 0.85],
    [0.75, -0.35, 0.7],
    [-2.3, 0.72, 0.5],
    [2.3, 0.75, 0.45],
  ].map(([x = 0, y = 0, radius = 0]) => ({
    x: (4.5 + x + random.between(-0.12, 0.12)) * size,
    y: (1.5 + y) * size,
    radius: radius * size * random.between(0.9, 1.05),
  }));
  const [width, height] = [9 * size, 3 * size];
  const tail = paint(width, height, (x, y) => {
    const thickness = size * 0.36 * (1 - Math.abs(x / width - 0.5) * 2);
    const down = y - size * 2.45 - sin((x / size) * 70 + seed * 90) * size * 0.12;
    return Math.abs(down) > thickness ? '.' : down < 1 - thickness ? 'w' : down > thickness - 1.5 ? '2' : '1';
  });
  return compose(tail, [
    [tail, 0, 0],
    [curls(width, height, puffs, 'w123'), 0, 0],
  ]);
}

const banks = [10, 13, 17].map((size, index) => lazyPixels(() => cloudBank(index + 1, size)));

/** Three sizes at sunset, and the same three by moonlight. */
export const cloudBanks: Pixels[] = [
  ...banks.map((bank) => lazyPixels(() => recolour(bank, 'w123', 'pmPP'))),
  ...banks.map((bank) => lazyPixels(() => recolour(bank, 'w123', '2344'))),
];

const seas = craters(14, 0.27, seededRandom(8, 'moon'));

/** The Moon as it is seen on the way up, from far to near. */
export const moon: Pixels[] = [13, 15, 18, 21, 25, 29, 34, 40, 47, 55, 64].map((radius) =>
  lazyPixels(() => globe(radius, 'w1234', seas)),
);

export const earth: Pixels = lazyPixels(() => {
  const land = (x: number, y: number): number => sin(x * 260 + 90 * sin(y * 250)) + sin(y * 210 + x * 90 + 40);
  const sea = globe(26, 'bB5', () => 0);
  const ground = globe(26, 'GFT', () => 0);
  return {
    ...sea,
    data: sea.data.map((pixel, at) => (land((at % 52) / 26, at / 52 / 26) > 0.6 ? (ground.data[at] ?? 0) : pixel)),
  };
});

export const planet: Pixels = lazyPixels(() => {
  const ring = (isNear: boolean): Pixels =>
    paint(80, 40, (x, y) => {
      const down = y - 19.5 + (x - 39.5) * 0.22;
      const reach = hypot(x - 39.5, down * 4);
      return down > 0 !== isNear || reach < 25 || reach > 38 ? '.' : reach < 30 ? 't' : reach < 32 ? 'U' : 'd';
    });
  const ball = globe(17, 'cuDU', (x, y) => (sin((y + x * 0.22) * 620) > 0.35 ? 1 : 0));
  return compose({ width: 80, height: 40 }, [
    [ring(false), 0, 0],
    [ball, 23, 3],
    [ring(true), 0, 0],
  ]);
});
