import { flip, hypot, lazyPixels, type Pixels, paint, pixels, recolour, seededRandom } from 'oraksil';
import { Figure } from './figure.ts';
import { noise } from './noise.ts';

const PINE = pixels(`
  ...GGG...
  .GGgGGFF.
  GGGGFFFFT
  .FFTFGGFT
  .GGGGGFFT
  GGFFFFFTT
  .TTTDTTT.
  ...TUTT..
`);
const BLOSSOM = pixels('..ffp.. .fpppm. fppmpmm .pmmmP. ..TDTT.');
const ROCK = pixels('.223.. 223344 334455 .5555.');
const COTTAGE = pixels(`
  ..sssst..
  .sesstttd
  sssttttdd
  tdddddddD
  .eeUeyetT
  .ttUtttdT
  ..TTTTTTT
`);
const PAVILION = pixels(`
  ......2222223......
  2....232323234....4
  .22223232323434444.
  ..333333333344445..
  .....RGGGGGGGR.....
  2...2RyUUUUUyR4...4
  .22223232323434444.
  .23232323234343445.
  ..333333333444455..
  ...rGGrGGGGRGGRT...
  ...rUyrUUUURyURTT..
  ...rUUrUUUURUURTT..
  ..222222222233334T.
  ..33333212234444TT.
`);
const BEACON = pixels(`
  ...a...
  ..oyo..
  ..uyu..
  .22334.
  .23344.
  .32434.
  2233444
  2324344
  3334445
  .TTTTTT
`);

/** Art pixels of cliff below the edge of the high ground. */
const CLIFF = 6;

function island(seed: number, width: number, height: number, landmarks: readonly Pixels[]): Pixels {
  const coast = noise(seed, 17, 12);
  const grain = noise(seed + 50, 5, 24);
  const heights = new Float32Array(width * height);
  for (let index = 0; index < heights.length; index++) {
    const x = index % width;
    const y = Math.floor(index / width);
    const out = hypot((x / width) * 2 - 1, (y / height) * 2 - 1);
    if (out < 1) heights[index] = (1 - out) * (0.62 + coast(x, y) * 0.76) + (grain(x, y) - 0.5) * 0.05;
  }
  const at = (x: number, y: number): number => heights[Math.max(y * width + x, 0)] ?? 0;

  const land = paint(width, height, (x, y) => {
    const level = at(x, y);
    if (level < 0.05) return '.';
    if (level > 0.42) {
      if (at(x - 1, y - 1) <= 0.42) return 'g';
      return level > 0.66 && at(x + 1, y + 2) <= 0.66 ? 'T' : grain(x + 9, y * 2) > 0.62 ? 'F' : 'G';
    }
    for (let up = 1; up <= CLIFF; up++) {
      if (at(x, y - up) > 0.42) return up === 1 ? 'T' : up === CLIFF ? 'U' : grain(x * 3, 0) > 0.5 ? 'D' : 'd';
    }
    if (level > 0.28) return at(x - 3, y - CLIFF - 1) > 0.42 || level < 0.305 ? 't' : 's';
    if (level > 0.255) return '1';
    if (level > 0.17) return level < 0.19 && grain(x, y) > 0.5 ? '1' : (x + y) % 2 === 0 || level > 0.215 ? 'b' : '.';
    return level > 0.07 && x % 2 === 0 && y % 2 === 0 ? 'b' : '.';
  });

  const random = seededRandom(seed, 'island');
  const things = landmarks.map((picture, index) => ({
    picture,
    x: index === 0 ? 0 : (index % 2 ? -1 : 1) * (11 + index * 3),
    y: index === 0 ? -5 : 9 - (index > 2 ? 12 : 0),
  }));
  for (let tries = 0; tries < (width * height) / 55; tries++) {
    const x = random.int(-width / 2, width / 2 - 1);
    const y = random.int(-height / 2, height / 2 - 1);
    const level = at(x + width / 2, y + height / 2 + 3);
    if (level < 0.16 || things.some((thing) => hypot(thing.x - x, thing.y - y) < thing.picture.width * 0.65)) continue;
    if (level > 0.46) things.push({ picture: random.chance(0.14) ? BLOSSOM : PINE, x, y });
    else if (level > 0.16 && level < 0.24 && random.chance(0.16)) things.push({ picture: ROCK, x, y });
  }
  const figure = new Figure(width, height).stamp(land);
  for (const { picture, x, y } of things.sort((one, other) => one.y - other.y)) figure.stamp(picture, x, y);
  return figure.picture;
}

const morning = [
  lazyPixels(() => island(1, 150, 120, [PAVILION, COTTAGE, COTTAGE])),
  lazyPixels(() => island(2, 84, 70, [BEACON])),
  lazyPixels(() => island(7, 124, 132, [COTTAGE, COTTAGE, flip(COTTAGE), COTTAGE])),
  lazyPixels(() => island(4, 62, 52, [])),
];

export const ISLANDS: number = morning.length;

/** Each island in the morning, then each in the storm, then each at night with its windows lit. */
export const islandArt = {
  island: [
    ...morning,
    ...morning.map((picture) => lazyPixels(() => recolour(picture, 'gGstdDUbfpmP', 'GG23345FacuD'))),
    ...morning.map((picture) => lazyPixels(() => recolour(picture, 'gGFTstdDb1fpme234r', 'GFT533442BpmPa345r'))),
  ],
};
