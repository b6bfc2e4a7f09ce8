import {
  compose,
  hypot,
  lazyPixels,
  type Pixels,
  type Placed,
  paint,
  type Random,
  recolour,
  seededRandom,
  sin,
} from 'oraksil';

/** A mass of leaves, lit from above, in `wgGF` from light to dark. `flat` gives it a pine's level underside. */
function clump(width: number, height: number, random: Random, flat: boolean): Pixels {
  const tufts = Array.from({ length: width + 2 }, () => random.between(-0.09, 0.09));
  return paint(width, height, (x, y) => {
    const across = (2 * x + 1) / width - 1;
    const down = flat ? ((y + 0.5) / height) * 1.3 - 1 : (2 * y + 1) / height - 1;
    const fringe = (tufts[(x >> 1) + (y % 2)] ?? 0) + (flat && down > 0 ? down * 0.9 : 0);
    if (hypot(across, down) + fringe > 0.93) return '.';
    const light =
      (flat ? down * 1.5 + 0.5 : down) + across * 0.3 + (tufts[((x >> 1) * 7 + (y >> 1) * 5) % width] ?? 0) * 3.4;
    return light < -0.62 ? 'w' : light < -0.1 ? 'g' : light < 0.5 ? 'G' : 'F';
  });
}

/** A trunk that winds as it tapers, in `dDU`. */
function trunk(width: number, height: number, middleAt: (y: number) => number, girth: number): Pixels {
  const middles = Array.from({ length: height }, (_, y) => middleAt(y));
  return paint(width, height, (x, y) => {
    const half = 1 + (girth * y) / height + Math.max(0, y - height + 7) * 0.4;
    const across = (x - (middles[y] ?? 0)) / half;
    if (Math.abs(across) > 1 || y < 10) return '.';
    return (y + (x >> 1) * 3) % 7 === 0 || across > 0.45 ? 'U' : across < -0.3 ? 'd' : 'D';
  });
}

/** A bough from a trunk out to one side, rising as it goes. */
function bough(x: number, y: number, reach: number): Placed {
  const length = Math.max(1, Math.abs(Math.round(reach)));
  const picture = paint(length, 10, (column, row) => {
    const out = (reach > 0 ? column : length - 1 - column) / length;
    const below = row - 8 + out * out * 7;
    return below >= -1 && below < 1.4 - out ? (below < 0 ? 'D' : 'U') : '.';
  });
  return [picture, Math.round(reach > 0 ? x : x - length), Math.round(y)];
}

function pine(seed: number, height: number): Pixels {
  const random = seededRandom(seed, 'pine');
  const middleAt = (y: number): number => 55 + 9 * sin(y * 3.4 + seed * 130) + 2 * sin(y * 11);
  const wood: Placed[] = [];
  const needles: Placed[] = [];
  for (let y = height * 0.52, side = seed % 2 ? 1 : -1; y > 8; y -= random.between(8, 12), side = -side) {
    const reach = side * random.between(12, 16 + y * 0.22);
    const width = random.int(32, 44);
    wood.push(bough(middleAt(y + 16), y + 8, reach));
    needles.push([clump(width, 14, random, true), Math.round(middleAt(y + 16) + reach - width / 2), Math.round(y - 2)]);
  }
  const crown: Placed = [clump(46, 16, random, true), Math.round(middleAt(10) - 23), 0];
  return compose({ width: 110, height }, [...wood, [trunk(110, height, middleAt, 3.5), 0, 0], ...needles, crown]);
}

function broadleaf(seed: number, height: number): Pixels {
  const random = seededRandom(seed, 'broadleaf');
  const middleAt = (y: number): number => 50 + 4 * sin(y * 4 + seed * 70);
  const leaves = Array.from({ length: 17 }, (_, index): Placed => {
    const y = 40 - index * 2.4;
    const x = 36 + (((index * 0.618 + seed * 0.3) % 1) * 2 - 1) * (9 + Math.min(y, 26));
    return [clump(random.int(24, 30), random.int(17, 21), random, false), Math.round(x), Math.round(y)];
  });
  const wood = [bough(middleAt(62), 54, 24), bough(middleAt(66), 57, -22)];
  return compose({ width: 100, height }, [...wood, [trunk(100, height, middleAt, 3), 0, 0], ...leaves]);
}

const pines = [130, 112].map((height, index) => lazyPixels(() => pine(index + 1, height)));
const broadleaves = [104, 92].map((height, index) => lazyPixels(() => broadleaf(index + 1, height)));
export const TREE_KINDS = 4;

/** Four trees for each season: pines that stay green, and trees that blossom, leaf, redden and frost over. */
export const trees: Pixels[] = [
  ['GFFT', 'efpm'],
  ['GFTT', 'gGFT'],
  ['GFTT', 'mRP5'],
  ['w1TT', 'w123'],
].flatMap(([needles = '', leaves = '']) => [
  ...pines.map((tree) => lazyPixels(() => recolour(tree, 'wgGF', needles))),
  ...broadleaves.map((tree) => lazyPixels(() => recolour(tree, 'wgGF', leaves))),
]);

/** The same pine, small enough for a far hillside. */
export const farPine: Pixels = paint(15, 20, (x, y) => {
  const tier = [7, 5, 9][Math.floor(y / 5)];
  return (tier !== undefined && y % 5 < 4 && Math.abs(x - tier) < 2.5 + (y % 5) + y / 8) || (x === 7 && y > 3)
    ? 'w'
    : '.';
});
