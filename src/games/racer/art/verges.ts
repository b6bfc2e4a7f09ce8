import {
  compose,
  dither,
  flip,
  lazyPixels,
  type Pixels,
  type Placed,
  paint,
  type Random,
  seededRandom,
  sin,
} from 'oraksil';
import type { District } from '../sizes.ts';
import { bench, building, exitSign, foodTent, jetFan, picnic, tents, tiledRoof, tree } from './props.ts';

/** Art pixels. */
export const VERGE = { width: 58, height: 128 };

/** A strip along the road, so many pixels wide. `x` runs away from the road. */
type Band = readonly [width: number, character: (x: number, y: number, grain: Random) => string];
/** A thing, by how far its middle is from the kerb, and its top row. */
type Prop = readonly [picture: Pixels, fromKerb: number, y: number];

const kerb: Band = [3, (x, y) => (y % 16 === 0 ? '4' : '232'.charAt(x))];
const stripedKerb: Band = [3, (x, y) => ((y + x) % 16 < 8 ? 'c' : '5')];
const paving = (width: number, ramp: string): Band => [
  width,
  (x, y, grain) => (y % 4 === 0 || (x + (y & 4)) % 8 === 0 ? ramp.charAt(0) : ramp.charAt(grain.chance(0.06) ? 2 : 1)),
];
const lawn = (width: number): Band => [
  width,
  (x, y, grain) =>
    grain.chance(0.008)
      ? grain.pick([...'epy'])
      : dither('TF', 0.45 + sin(y * 5.625 + x * 9) * 0.25 + grain.next() * 0.3, x, y),
];
const railing: Band = [4, (x, y) => (y % 8 === 0 ? '1123' : 'k2k5').charAt(x)];
const cycleLane: Band = [
  10,
  (x, y, grain) => (x === 0 || x === 9 ? '3' : x === 5 && y % 16 < 7 ? 't' : grain.chance(0.05) ? 'U' : 'D'),
];
const embankment: Band = [
  7,
  (x, y) => (x === 6 ? (y % 7 < 4 ? 'b' : 'k') : (y + 3 * (x >> 1)) % 8 === 0 ? 'k' : '334455'.charAt(x)),
];

/** An arch from above: it swings out over the water and back, with ties to the deck. */
const arch: Band = [
  24,
  (x, y) => {
    const across = x - Math.round(sin((y * 180) / VERGE.height) * 17);
    if (across >= 0 && across < 6) return (y % 16 === 0 ? 'kRRRUk' : 'kprRRk').charAt(across);
    if (across < 0 && y % 16 < 2) return y % 16 === 0 ? 'R' : 'U';
    return across < 0 && (x + y) % 16 === 0 ? 'U' : '.';
  },
];

/** The lamps are one unbroken strip, since a row of them would flicker at speed. */
const tunnelWall: Band = [
  30,
  (x, y) => {
    if (x >= 20 && x < 23) return 'aya'.charAt(x - 20);
    if (y < 2) return y === 0 ? 'k' : '3';
    if (x < 15) return x % 5 === 0 || y % 8 === 0 ? '3' : x > 5 && x < 10 ? 'b' : dither('321', 0.2 + x / 24, x, y);
    return x === 27 ? '2' : x > 27 ? 'k' : dither('54D', 1 - Math.abs(x - 21) / 7, x, y);
  },
];
const rock: Band = [
  18,
  (x, y) => (x < 2 ? '4k'.charAt(x) : dither('k543', 0.5 + sin(y * 11.25 + sin(x * 30) * 90) * 0.3 - x / 60, x, y)),
];

function strip(bands: readonly Band[]): Pixels {
  const grain = seededRandom(1, 'verges');
  const columns = bands.flatMap(([width, character]) => Array.from({ length: width }, (_, x) => ({ x, character })));
  return lazyPixels(() =>
    paint(VERGE.width, VERGE.height, (x, y) => columns[x]?.character(columns[x].x, y, grain) ?? '.'),
  );
}

/** One tile for each list of props. The ground is mirrored for the left side, but the props keep their light. */
function tiles(side: 'left' | 'right', rightGround: Pixels, layouts: readonly (readonly Prop[])[]): Pixels[] {
  const ground = side === 'left' ? lazyPixels(() => flip(rightGround)) : rightGround;
  const place = ([picture, fromKerb, y]: Prop): Placed => [
    picture,
    (side === 'left' ? VERGE.width - fromKerb : fromKerb) - (picture.width >> 1),
    y,
  ];
  return layouts.map((props) =>
    props.length === 0 ? ground : lazyPixels(() => compose(VERGE, [[ground, 0, 0], ...props.map(place)])),
  );
}

export const trees: Pixels[] = [
  lazyPixels(() => tree(15, 'Pmpf', 1)),
  lazyPixels(() => tree(14, 'TFGg', 2)),
  lazyPixels(() => tree(13, 'Ucay', 3)),
];
const [cherry = bench, zelkova = bench, ginkgo = bench] = trees;
const [blueTent = bench, pinkTent = bench] = tents;
const bush = tree(8, 'TFG', 4);
const pavilion = lazyPixels(() => tiledRoof(26, 34));
const gate = lazyPixels(() => tiledRoof(32, 70));
const [shops, flats, offices, bathhouse] = [
  lazyPixels(() => building(36, 56, 'TFG', 1)),
  lazyPixels(() => building(36, 62, '543', 2)),
  lazyPixels(() => building(36, 120, '5B4', 3)),
  lazyPixels(() => building(36, 54, 'UDd', 4)),
];

const BRIDGE = strip([stripedKerb, paving(9, '543'), railing, arch]);
const TUNNEL = strip([stripedKerb, [7, (x, y) => (x === 6 ? 'k' : y % 16 === 0 ? '5' : '4')], tunnelWall, rock]);
const TUNNEL_FITTINGS: Prop[][] = [
  [],
  [[exitSign, 17, 40]],
  [],
  [
    [jetFan, 44, 20],
    [jetFan, 44, 84],
  ],
];
const STREET = strip([kerb, paving(7, '543'), [2, (_, y) => (y % 2 ? 'c' : 'D')], paving(46, '543')]);
const BLOCKS: Prop[][] = [
  [
    [shops, 42, 2],
    [flats, 42, 61],
  ],
  [
    [offices, 42, 2],
    [bush, 15, 90],
  ],
  [
    [bathhouse, 42, 2],
    [foodTent, 32, 66],
    [ginkgo, 42, 96],
  ],
  [
    [gate, 42, 6],
    [ginkgo, 30, 90],
    [bench, 52, 96],
  ],
  [
    [flats, 42, 0],
    [bathhouse, 42, 68],
  ],
];

/** For each district, the tiles that line the road on either side. Where they are clear, the river shows. */
export const verges: Readonly<Record<`${District}${'Left' | 'Right'}`, Pixels[]>> = {
  riversideLeft: tiles('left', strip([kerb, paving(10, '543'), railing, embankment]), [
    [[bench, 10, 30]],
    [[bush, 12, 70]],
    [[cherry, 17, 60]],
  ]),
  riversideRight: tiles('right', strip([kerb, paving(8, '543'), lawn(4), cycleLane, lawn(33)]), [
    [
      [cherry, 42, 4],
      [picnic, 36, 48],
      [blueTent, 48, 62],
      [cherry, 44, 90],
    ],
    [
      [zelkova, 44, 0],
      [pavilion, 43, 44],
      [bush, 34, 100],
      [bush, 50, 92],
    ],
    [
      [pinkTent, 36, 10],
      [blueTent, 50, 28],
      [cherry, 40, 52],
      [zelkova, 48, 92],
    ],
    [
      [cherry, 46, 2],
      [cherry, 38, 34],
      [bench, 30, 80],
      [picnic, 46, 84],
      [bush, 46, 104],
    ],
  ]),
  bridgeLeft: tiles('left', BRIDGE, [[]]),
  bridgeRight: tiles('right', BRIDGE, [[]]),
  tunnelLeft: tiles('left', TUNNEL, TUNNEL_FITTINGS),
  tunnelRight: tiles('right', TUNNEL, TUNNEL_FITTINGS),
  downtownLeft: tiles('left', STREET, BLOCKS),
  downtownRight: tiles('right', STREET, BLOCKS),
};

const current = seededRandom(1, 'water');
const ripples = Array.from({ length: 64 }, () => ({ start: current.int(0, 63), length: current.int(4, 14) }));

export const water: Pixels[] = [0, 1].map((swell) =>
  lazyPixels(() =>
    paint(64, 64, (x, y) => {
      const { start = 0, length = 0 } = ripples[y] ?? {};
      const along = (x + start + swell * (y % 2 ? 1 : -1) + 64) % 64;
      if (along < length) return y % 9 === 0 && along > 1 && along < 3 + 4 * swell ? 'b' : 'B';
      return along > 30 && along < 30 + length ? '4' : '5';
    }),
  ),
);
