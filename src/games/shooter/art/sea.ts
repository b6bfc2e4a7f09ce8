import {
  atan2,
  compose,
  dither,
  hypot,
  lazyPixels,
  type Pixels,
  type Placed,
  paint,
  pixels,
  seededRandom,
  wrap,
} from 'oraksil';
import { Figure, frames, lazyFrames } from './figure.ts';
import { noise } from './noise.ts';
import { joined, limb, oval, pair, polygon, without } from './shapes.ts';

const TILE = 176;
const broad = noise(3, 44, 4);
const fine = noise(4, 8, 22);

/** Where the water is deep, in level streaks. It is laid thinly over each stage's colour. */
const depths = lazyPixels(() =>
  paint(TILE, TILE / 2, (x, y) => {
    const depth = broad(x, y * 2) * 0.75 + fine(x, y * 4) * 0.25;
    return depth > 0.58 || (depth > 0.5 && y % 2 === 0) ? 'k' : '.';
  }),
);

/** Patches of the overlapping arcs that stand for waves in old paintings. */
function swell(): Pixels {
  return paint(TILE, TILE, (x, y) => {
    for (let row = Math.floor(y / 8) + 3; row * 8 >= y; row--) {
      const column = Math.round(x / 44 - (row & 1) / 2) + (row & 1) / 2;
      const reach = hypot(x - column * 44, (row * 8 - y) * 1.35);
      if (reach > 23) continue;
      if (broad(wrap(column * 44, TILE), (row % 22) * 8) > 0.5) return '.';
      return reach > 21.7 ? 'w' : reach % 4.5 < 1.1 ? '2' : '.';
    }
    return '.';
  });
}

const CRESTS = [
  '............. ............. .....111..... .............',
  '............. .....111..... ...11...11... .............',
  '.....1w1..... ...11...11... 111.......111 .............',
  '............. ....1...1.... .1.........1. .....1.1.....',
].map((grid) => pixels(grid));

/** Wave crests, each rising and breaking in its own time. */
function crests(frame: number): Pixels {
  const random = seededRandom(5);
  const parts = frames(24, (index): Placed[] => {
    const x = (index % 4) * 32 + random.int(0, 18);
    const y = Math.floor(index / 4) * 21 + random.int(0, 16);
    const crest = CRESTS[(frame + random.int(0, 5)) % 6];
    return crest ? [[crest, x, y]] : [];
  });
  return compose({ width: 128, height: 128 }, parts.flat());
}

/** A cloud with curls, as on a folding screen. */
function cloud(seed: number): Pixels {
  const random = seededRandom(seed, 'cloud');
  const sky = new Figure(132, 60).plate([limb(-58, 12, 20, 12, 2, 6), limb(0, 4, 60, 4, 7, 2)], 'w12', 2, '.');
  for (const [x, y] of [
    [-6, -10],
    [16, -5],
    [-26, -1],
    [30, 6],
    [-8, 8],
    [11, 10],
  ] as const) {
    const size = random.int(11, 15);
    sky.plate(oval(x, y, size * 1.2, size), 'ww1', 3, '1');
    sky.fill(without(oval(x + 1, y + 1, 7, 6), joined(oval(x + 1.5, y + 2, 6, 5), oval(x - 4, y + 6, 5))), '2');
    sky.fill(without(oval(x + 3, y + 3.5, 4.4, 3.4), oval(x + 3, y + 2.4, 3.8, 3)), '2');
  }
  return sky.picture;
}

const boat = pixels(`
  ..............Drr.........
  ..............Dr..........
  .......D....eeDes.........
  .....eeDs...eeDest........
  .....eeDst..ttDddd........
  .....ttDdd.eeeDesst.......
  ....eeeDst.eeeDesst.......
  ....eeeDst.tttDdddd.......
  ....tttDdd.eeeDessst......
  ....eeeDsst.eeDessst..Dd..
  d......D......D......Dad..
  Dd.....D......D....ddDDD..
  .DddddddddddddddddddDDDU..
  ..DDDDUDDDDUDDDDUDDDDDU...
  .1.UUUUUUUUUUUUUUUUUUU.1..
  2.11.2111.11121.1112.11.22
  ...2...55555555555....2...
`);

const lotus = pixels(`
  ......a......
  ...m.aya.m...
  ..mpm.o.mpm..
  m.mppmpmppm.m
  mm.mpppppm.mm
  .mmmmpppmmmm.
  F.PPmmmmmPP.F
  .FFTPPPPPTFF.
  ....u.u.u....
  .....uuu.....
  ......u......
`);

function whale(frame: number): Pixels {
  const sweep = frame === 0 ? -2 : 2;
  const body = joined(
    limb(0, -20, 0, -4, 8, 9),
    limb(0, -4, sweep, 22, 9, 1.5),
    ...pair(limb(7, -10, 18, -1 + sweep, 3, 1)),
    polygon(sweep, 19, sweep + 12, 29, sweep, 26, sweep - 12, 29),
  );
  return new Figure(42, 62).fill(body, 'k').picture;
}

export const seaArt = {
  depths,
  swell: lazyPixels(swell),
  crests: lazyFrames(6, crests),
  cloud: lazyFrames(2, cloud),
  boat,
  /** A lotus lantern, set adrift. */
  lotus,
  moon: lazyPixels(() =>
    paint(60, 76, (x, y) => {
      const ripple = (fine(x + 60, y * 5) - 0.5) * 22;
      const reach = hypot(x - 30 + ripple * (y / 76), (y - 26) * (y > 26 ? 0.55 : 1)) / 22;
      return reach > 1 || (y > 30 && y % 3 === 0) || (y > 50 && y % 3 === 1) ? '.' : reach > 0.8 ? 's' : 'e';
    }),
  ),
  whale: lazyFrames(2, whale),
  gull: [pixels('1w...w1 ..w.w.. ...w...'), pixels('....... .ww.ww. 1..w..1')],
  whirl: lazyFrames(3, (frame) =>
    paint(64, 48, (x, y) => {
      const reach = hypot((x - 31.5) / 32, (y - 23.5) / 24);
      if (reach > 1) return '.';
      const arm = wrap(atan2((y - 23.5) / 24, (x - 31.5) / 32) + reach * 420 + frame * 40, 120);
      if (arm < 30 * (1 - reach) + 6) return reach < 0.65 ? '2' : '3';
      return dither('k5.', reach * 1.5, x, y);
    }),
  ),
  rain: compose(
    { width: 96, height: 96 },
    frames(9, (drop) => [
      pixels('..2 ..2 ..1 .1. .1. .1. w.. w..'),
      (drop * 41) % 92,
      (drop * 29 + drop * drop * 7) % 88,
    ]),
  ),
};
