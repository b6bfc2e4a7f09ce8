import {
  crop,
  hypot,
  lazyPixels,
  outline,
  type Pixels,
  paint,
  pixels,
  recolour,
  rect,
  seededRandom,
  sin,
  wrap,
} from 'oraksil';

/** Art pixels to a column. */
const TILE = 25;
/** The stone repeats every so many tiles, each way. */
export const STONE_TILES = 4;
const STONE_SIDE = TILE * STONE_TILES;

/** For each season: turf from light to dark, and the soil under it. */
const SEASON_RAMPS = ['ygGFdD', 'ggGFdD', 'yacudD', 'ww1234'];
const inSeasons = (pictures: readonly Pixels[]): Pixels[] =>
  SEASON_RAMPS.flatMap((ramp) => pictures.map((picture) => lazyPixels(() => recolour(picture, 'ygGFdD', ramp))));

const boulders = lazyPixels(() => {
  const random = seededRandom(2, 'stone');
  const middles = Array.from({ length: 30 }, (_, index) => ({
    x: (index % 5) * 20 + (Math.floor(index / 5) % 2) * 10 + random.between(-6, 6),
    y: Math.floor(index / 5) * 16.7 + random.between(-4, 4),
  }));
  const apart = (gap: number): number => gap - Math.round(gap / STONE_SIDE) * STONE_SIDE;
  return paint(STONE_SIDE, STONE_SIDE, (x, y) => {
    let [nearest, second, light] = [99, 99, 0];
    for (const middle of middles) {
      const dx = apart(x - middle.x);
      const dy = apart(y - middle.y) * 1.3;
      const reach = hypot(dx, dy);
      second = Math.min(second, Math.max(reach, nearest));
      if (reach < nearest) [nearest, light] = [reach, -(dx * 0.5 + dy) / (reach + 0.1)];
    }
    const margin = second - nearest;
    if (margin < 1.5) return 'k';
    if (margin < 4.5 && light > 0.45) return 'd';
    return (margin < 6 && light < -0.2) || random.chance(0.025) ? 'U' : 'D';
  });
});

/** Tiles of the cliff under the turf, row by row: brown stone, and then winter's blue. */
export const stone: Pixels[] = [boulders, lazyPixels(() => recolour(boulders, 'dDU', '345'))].flatMap((sheet) =>
  Array.from({ length: STONE_TILES * STONE_TILES }, (_, index) =>
    lazyPixels(() =>
      crop(sheet, rect((index % STONE_TILES) * TILE, Math.floor(index / STONE_TILES) * TILE, TILE, TILE)),
    ),
  ),
);

/** The rim of a cliff that faces left, and of one that faces right. */
export const cliffEdge: Pixels[] = [
  paint(3, TILE, (x, y) => (x === 0 || (x === 1 && y % 9 < 2) ? 'k' : x === 1 ? '2' : '.')),
  paint(3, TILE, (x, y) => (x === 2 || x === 1 || y % 2 === 0 ? 'k' : '.')),
];

const CORNER = 8;

function topTile(
  shape: number,
  variant: number,
  colourAt: (x: number, depth: number, along: number) => string,
): Pixels {
  return lazyPixels(() =>
    paint(TILE, TILE + 5, (x, y) => {
      const inset = shape === 0 ? x : shape === 2 ? TILE - 1 - x : TILE;
      const inside =
        inset < CORNER && y < CORNER
          ? CORNER - hypot(CORNER - inset, CORNER - y)
          : Math.min(y, inset + Math.max(0, y - CORNER));
      if (inside < -0.5) return '.';
      if (inside < 0.5 || inset === 0) return 'k';
      return colourAt(
        x,
        y > CORNER && inset < 4 ? y - 3 + inset * 0.7 : Math.max(inside, y > CORNER ? y : 0),
        x + variant * TILE,
      );
    }),
  );
}

/** Frames go by season, then by shape (round left, flat, round right), then by two variants. */
export const turf: Pixels[] = inSeasons(
  [0, 1, 2].flatMap((shape) =>
    [0, 1].map((variant) =>
      topTile(shape, variant, (x, depth, along) => {
        const fringe = 8.5 + 1.6 * sin(along * 43.2) + 1.2 * sin(along * 100.8);
        if (depth < 2) return wrap(along * 7, 11) < 6 ? 'y' : 'g';
        if (depth < fringe) return depth < 4.5 + sin(along * 72) ? 'g' : depth < fringe - 2 ? 'G' : 'F';
        const foot = 27 + 1.6 * sin(along * 21.6) + sin(along * 57.6);
        if (depth > foot) return '.';
        if (depth < fringe + 2 || depth > foot - 1.5) return 'U';
        const pebble = wrap(along * 3 + Math.floor(depth / 2) * 17, 50);
        return pebble < 6 && depth < 23 ? (depth % 2 < 1 ? 't' : 'D') : depth > 20 + ((x + depth) % 2) * 3 ? 'D' : 'd';
      }),
    ),
  ),
);

/** By shape. It lies over the turf, and its glints point the way that it hurries. */
export const ice: Pixels[] = [0, 1, 2].map((shape) =>
  topTile(shape, 0, (x, depth) => {
    const icicle = 12 + Math.max(0, 9 - Math.abs((x % 8) - 4) * 4) * (x < 16 ? 1 : 0.5);
    if (depth > icicle) return '.';
    if (depth < 2 || (depth < 10 && wrap(x + Math.abs(depth - 6), TILE / 2) < 2)) return 'w';
    return depth < 9 || (depth > 11 && x % 8 === 4) ? 'i' : 'b';
  }),
);

export const ledge: Pixels = pixels(`
  .kkkkkkkkkkk.kkkkkkkkkkk.
  keeeeeeeeeeskeeeeeeeeeesk
  kesssskssssdkessssssksstk
  kssssskssstdksssssskssstk
  ksssskttsttdkssstskktsttk
  kstttkktttddkstttttkktddk
  kttttttktdDkktttdtttkddDk
  ktddtddkdDDk.kdddddkddDk.
  .kdDddDkDDk..kDdDDDkDDDk.
  ..kDDDk.kk....kDDDk.kkk..
  ...kDk.........kDk.......
  ....k...........k........`);

/** A great drum, sunk to its rim in the path. It is two columns wide. */
export const drum: Pixels = outline(
  paint(2 * TILE - 2, 26, (x, y) => {
    const inset = Math.min(x, 47 - x);
    if (inset < Math.abs(y - 13) / 4 - 0.5) return '.';
    if (y < 5 || y > 23) return y === 0 ? 'w' : y < 3 ? 'e' : 's';
    if (y < 7 || y > 21) return x % 4 === 1 && (y === 5 || y === 23) ? 'y' : 'D';
    const arrow = y - 9 - Math.abs((x % 16) - 7.5);
    if (Math.abs((x % 16) - 7.5) < 5 && arrow > -1 && arrow < 8 && (arrow + 1) % 5 < 2.5) return 'y';
    return x < 4 ? 'i' : x > 38 || y > 19 ? 'B' : 'b';
  }),
);

export const rock: Pixels[] = inSeasons([
  pixels('....ggG...... ..gG2233..... .22233334.... .2333334423.. 23333344k2334 3334444453445'),
  pixels('...gG3... ...344... ..22334.. ..34444.. .2223334. .3334444. 222333344 333444445'),
]);

const blades = [
  pixels('...g....... g..g...g... .g.G..g...g .G.G.gG..G. ..GG.G..GG. ..FGFG.FG..'),
  pixels('..p........ .pwp....... ..p.....p.. ..G....pwp. g.G.....p.. .GG..g..G.g ..G.G...GG. ..FGF...F..'),
];

/** Two for each season: a tuft, and flowers of the time of year. */
export const grass: Pixels[] = ['gGFpw', 'gGFby', 'acuey', '123rR'].flatMap((ramp) =>
  blades.map((tuft) => recolour(tuft, 'gGFpw', ramp)),
);
