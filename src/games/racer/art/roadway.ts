import {
  atan2,
  compose,
  flip,
  hypot,
  lazyPixels,
  mirror,
  outline,
  type Pixels,
  type Placed,
  paint,
  pixels,
  recolour,
  seededRandom,
  sin,
} from 'oraksil';
import { withShadow } from './props.ts';

const grain = seededRandom(1, 'roadway');

/** One lane, worn darker where the wheels run. */
export const asphalt: Pixels[] = [0, 1].map(() =>
  paint(32, 128, (x) => {
    const isTrack = Math.abs(Math.abs(x - 15.5) - 7) < 2.5;
    if (grain.chance(isTrack ? 0.16 : 0.035)) return '5';
    return grain.chance(0.012) ? '3' : '4';
  }),
);

export const laneLine: Pixels = paint(2, 128, (_, y) => (y % 64 >= 28 ? '.' : grain.chance(0.1) ? '2' : '1'));
export const solidLine: Pixels = paint(2, 128, () => (grain.chance(0.1) ? '2' : '1'));
export const crossing: Pixels = paint(32, 30, (x, y) =>
  y > 27 || (y < 22 && x % 8 > 1 && x % 8 < 6) ? (grain.chance(0.08) ? '2' : '1') : '.',
);
export const joint: Pixels = paint(32, 5, (x, y) =>
  y === 0 || y === 4 ? '3' : (x + (y > 2 ? 2 : 0)) % 4 < 2 ? '5' : '3',
);
export const arrow: Pixels = mirror(paint(5, 36, (x, y) => (x >= (y < 14 ? 4 - y / 3 : 4) ? '1' : '.')));

const cone = outline(pixels('...o... ..aou.. ..ww1.. ..aou.. .aoouu. .www11. aooouuu'));
const barrier = outline(
  paint(24, 8, (x, y) => (y > 5 ? (x % 19 > 0 && x % 19 < 4 ? '2' : '.') : (x + y) % 8 < 4 ? 'w' : 'r')),
);
const digger = outline(
  mirror(
    pixels(
      '....2.2. ....3333 ....3444 .......a .......a .......c .......a .......a 54.aaaaa 45ayyyyy 54ayBBBB 45ayBbbB 54ayyyyy 45aaaaaa 54aaaaaa 45acacac 54aaaaaa 45.ccccc',
    ),
  ),
);
const trench = paint(22, 104, (x, y) => {
  const edge = Math.min(x, 21 - x, y, 103 - y) + grain.next() * 2;
  if (edge < 2) return '.';
  if (y > 52 && y < 88 && edge > 5) return x > 9 && x < 13 ? 'ibB'.charAt(x - 10) : 'k';
  return grain.pick([...'DDDDDdU']);
});
const cones = [0, 18, 36, 54, 72, 90].flatMap((y): Placed[] => [
  [cone, 0, y],
  [cone, 19, y],
]);

export const works: Pixels = lazyPixels(() =>
  compose({ width: 28, height: 120 }, [
    [trench, 3, 6],
    [digger, 5, 24],
    ...cones,
    [barrier, 1, 102],
    [barrier, 1, 110],
  ]),
);

const crate = outline(
  pixels(
    'eeeeeeeeeee estttttttsd etstttttstd ettstttsttd etttststttd ettttsttttd etttststttd ettstttsttd esddddddddd DDDDDDDDDDD',
  ),
);
const apple = outline(pixels('pr rR'));
export const crates: Pixels = compose({ width: 24, height: 26 }, [
  [crate, 6, 0],
  [crate, 0, 12],
  [crate, 11, 14],
  [apple, 1, 6],
  [apple, 20, 8],
]);

/** A splat that fills its box. `shade` is given how far out each pixel is, from 0 to 1. */
function splat(width: number, height: number, shade: (out: number, x: number, y: number) => string): Pixels {
  return paint(width, height, (x, y) => {
    const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    const angle = atan2(down, across);
    const out = hypot(across, down) / (0.88 + sin(angle * 5) * 0.08 + sin(angle * 3 + 40) * 0.06);
    return out > 1 ? '.' : shade(out, x, y);
  });
}

const slick = lazyPixels(() =>
  outline(
    splat(28, 20, (out, x, y) => {
      const isSheen = out > 0.55 && out < 0.8 && x + y > 27;
      if (isSheen) return 'iymP'.charAt((out - 0.55) * 16);
      return hypot(x - 8, (y - 10) * 2) < 3 ? '2' : 'k';
    }),
    '1',
  ),
);
/** A can marked OIL, which pours from its spout. */
const oilCan = outline(
  pixels(`
    ...ccccccc.........
    ...c.....c.........
    yyyyyyyyyyyyyyy....
    yakkkakkkakaaac....
    yakakaakaakaaac11..
    yakakaakaakaaac2211
    yakakaakaakaaac..22
    yakkkakkkakkkac....
    yaaaaaaaaaaaaac....
    ccccccccccccccc....`),
);
const pour = pixels('1kk1 1kk1 1kk1 1kk1 1kk1 kkkk');

export const oil: Pixels = lazyPixels(() =>
  compose({ width: 30, height: 30 }, [
    [slick, 0, 8],
    [oilCan, 0, 0],
    [pour, 17, 8],
  ]),
);

export const puddle: Pixels[] = [0, 1, 2].map((frame) =>
  lazyPixels(() =>
    splat(32, 44, (out, x, y) => {
      if (out > 0.9) return x + y > 38 ? 'i' : '5';
      return Math.abs(hypot(x - 13, y - 18) - 3 - 3 * frame) < 0.5 || (y % 9 === 5 && x % 13 > 8)
        ? 'i'
        : out > 0.7
          ? 'B'
          : 'b';
    }),
  ),
);

export const gust: Pixels = pixels(`
  ......................111...
  .....................1...1..
  ........................w1..
  2.2211111111wwwwwwwwwwww....
  ............................
  ......2.22111111wwwwwwwwwww.
  ...........................w
  .........................11.`);

export const windsock: Pixels[] = [0, 1].map((flap) =>
  withShadow(
    outline(
      paint(20, 9, (x, y) =>
        x < 2 ? '2' : Math.abs(y - 4 - (x > 12 ? flap : 0)) < 4.2 - x / 7 ? ((x + 2) % 8 < 4 ? 'w' : 'r') : '.',
      ),
    ),
  ),
);

export const bay: Pixels = lazyPixels(() =>
  paint(32, 210, (x, y) => {
    if (Math.min(x, 31 - x, y, 209 - y) < 2) return 'w';
    return (y - Math.abs(x - 15.5) + 32) % 35 < 3 && Math.abs(x - 15.5) < 10 ? 'w' : '.';
  }),
);

const hailing = (arm: string): Pixels =>
  outline(
    pixels(
      `${arm} ..Ufkfkfp. ...fffffp. ..ppwwppp. .pppwwpp.. .ppppppp.. .fpppppm.. dd.mmmm... dd.4444... ...4..4... ...4..4... ..55..55..`,
    ),
  );
const waving = [hailing('...UUUU.f. ..UUUUUUf. ..UUfffUp.'), hailing('...UUUU..f ..UUUUUU.f ..UUfffUp.')];

/** Someone hailing a taxi to their right: two frames for each of two people. */
export const passenger: Pixels[] = [...waving, ...waving.map((frame) => recolour(frame, 'Upm', '1ib'))];

export const pin: Pixels = outline(
  mirror(pixels('...ggg .ggggg .gggww gggwww gggwww Ggggww .Ggggg .GGggg ..GGgg ...GGg ....GG .....G')),
);

export const roadSign: Pixels = lazyPixels(() =>
  withShadow(
    outline(
      paint(46, 27, (x, y) => {
        const edge = Math.min(x, 45 - x, y, 26 - y);
        const isArrow = y > 16 && y < 24 && Math.abs(x - 22.5) < (y < 21 ? y - 16 : 1);
        return edge === 1 || isArrow ? '1' : 'F';
      }),
    ),
    3,
  ),
);

export const neonSign: Pixels = outline(paint(17, 30, (x, y) => (Math.min(x, 16 - x, y, 29 - y) === 0 ? 'w' : 'k')));

const spray = paint(34, 12, (x, y) =>
  Math.abs(y - 5 + sin(x * 7) * 4) < 0.7 + x / 16 && grain.chance(1.15 - x / 34) ? 'w' : '.',
);
/** A jet of the bridge's fountain, shooting to the right. */
export const jet: Pixels[] = [
  spray,
  compose(spray, [
    [spray, -1, 0],
    [flip(spray, 'y'), 22, 1],
  ]),
];
