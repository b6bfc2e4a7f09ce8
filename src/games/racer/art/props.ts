import {
  compose,
  dither,
  hypot,
  mirror,
  outline,
  type Pixels,
  type Placed,
  paint,
  pixels,
  recolour,
  seededRandom,
  silhouette,
} from 'oraksil';

/** Gives a thing that stands on the ground a shadow, down and to the right. */
export function withShadow(picture: Pixels, reach = 2): Pixels {
  const size = { width: picture.width + reach, height: picture.height + reach };
  return compose(size, [
    [silhouette(picture, 'k'), reach, reach],
    [picture, 0, 0],
  ]);
}

/** A crown of leaves from above: a heap of clumps, each lit from the top left. `ramp` runs from dark to light. */
export function tree(radius: number, ramp: string, seed: number): Pixels {
  const random = seededRandom(seed, 'tree');
  const side = 2 * radius;
  const clumps = Array.from({ length: 26 }, (): Placed => {
    const size = random.int(7, 10);
    const [x, y] = [random.between(-1, 1), random.between(-1, 1)];
    const reach = (radius - 5) / Math.max(hypot(x, y), 1);
    const clump = paint(size, size, (column, row) => {
      const [across, down] = [(column + 0.5) / size - 0.5, (row + 0.5) / size - 0.5];
      if (hypot(across, down) > 0.44 + random.next() * 0.1) return '.';
      return dither(ramp, 0.5 - (across + down) * 0.6 - (x + y) * 0.14, column, row);
    });
    return [clump, Math.round(radius + x * reach - size / 2), Math.round(radius + y * reach - size / 2)];
  });
  const core = paint(side, side, (x, y) => (hypot(x - radius, y - radius) < radius - 4 ? ramp.charAt(0) : '.'));
  return withShadow(compose(core, [[core, 0, 0], ...clumps.sort((a, b) => b[2] - a[2])]), 3);
}

const airConditioner = withShadow(pixels('111111 123322 132232 123322 333333'), 1);
const waterTank = withShadow(pixels('.yaaa. yaaaac aaccac aaccac aaaacc .cccc.'), 1);
const stairwell = withShadow(
  pixels('222222222 233333333 233333333 233333333 233333333 444444444 44yy44444 44aa44444'),
  1,
);
const jars = pixels('.dD..dD..dD. dDDUdDDUdDDU DDUUDDUUDDUU .UU..UU..UU.');

/** A block from above and a little from the south: a roof in `ramp`, dark to light, over a wall of windows. */
export function building(width: number, height: number, ramp: string, seed: number): Pixels {
  const random = seededRandom(seed, 'building');
  const [dark = '5', middle = '4', light = '3'] = ramp;
  const roofHeight = height - 17;
  const windows = Array.from({ length: 64 }, () => random.pick([...'yaa55B5']));
  const shell = paint(width, height, (x, y) => {
    if (y >= roofHeight) {
      const [column, row] = [x - 2, y - roofHeight - 2];
      const isWindow = column >= 0 && x < width - 2 && column % 5 < 3 && row >= 0 && row % 5 < 3;
      if (isWindow) return windows[Math.floor(column / 5) + 12 * Math.floor(row / 5)] ?? '5';
      return y === roofHeight ? 'k' : 'U';
    }
    if (x === 0 || y === 0 || x === width - 1 || y === roofHeight - 1) return x === 0 || y === 0 ? '2' : '3';
    if (x < 3 || y < 3) return dark;
    return random.chance(0.04) ? random.pick([dark, light]) : middle;
  });
  const clutter = random.shuffle([airConditioner, airConditioner, waterTank, stairwell, jars]).slice(0, 4);
  const placed = clutter.map(
    (item, index): Placed => [
      item,
      4 + (index % 2) * (width / 2 - 3) + random.int(0, 2),
      5 + Math.floor(index / 2) * Math.floor(roofHeight / 2 - 2) + random.int(0, 3),
    ],
  );
  return withShadow(outline(compose(shell, [[shell, 0, 0], ...placed])), 3);
}

/** A tiled hip roof, as on a pavilion or an old gate. */
export function tiledRoof(width: number, height: number): Pixels {
  const roof = paint(width, height, (x, y) => {
    const [fromSide, fromEnd] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
    if (Math.min(fromSide, fromEnd) === 0 && Math.max(fromSide, fromEnd) > 3) return (x + y) % 4 < 2 ? 'G' : 'R';
    if (fromSide === fromEnd || (fromSide >= width / 2 - 1 && fromEnd > fromSide)) return '1';
    const isLit = fromSide < fromEnd ? x < width / 2 : y < height / 2;
    return (isLit ? '34' : '45').charAt((fromSide < fromEnd ? y : x) % 2);
  });
  return withShadow(outline(roof), 3);
}

const tentShape = mirror(
  pixels('...BBBB ..Bbbbb .BbBbbb BbbbBbb BbbbbBb Bbbbbbi BbbbbBb BbbbBbb BbbBbya .BBbyya ..BByya'),
);
export const tents: Pixels[] = [tentShape, recolour(tentShape, 'ibB', 'pmP')].map((tent) => withShadow(outline(tent)));

export const picnic: Pixels = withShadow(
  pixels(`
    1r1r1r1r1r1r
    rUU1r1r1rDD1
    1UU11yy1rDDr
    bbbbrdd1gggg
    1bbr1r1r1ggr
    r1r1r1r1r1r1`),
  1,
);

export const bench: Pixels = withShadow(pixels('DdtD .dt. .dt. .dt. .dt. .dt. .dt. .dt. DdtD'), 1);

export const foodTent: Pixels = withShadow(
  outline(
    paint(15, 26, (x, y) =>
      y > 20
        ? x % 5 === 0
          ? 'u'
          : y > 23
            ? 'a'
            : 'y'
        : x === 7
          ? 'p'
          : (x < 7 ? 'rR' : 'RU').charAt(Number(y % 5 === 0)),
    ),
  ),
);

export const lamp: Pixels = outline(
  pixels(`
    23..............
    2211111111..1111
    33......2221wyyw
    34..........2222`),
);

export const jetFan: Pixels = withShadow(
  outline(pixels('.4554. 322334 211234 211234 322334 211234 211234 2aa234 211234 211234 322334 211234 322334 .4554.')),
);

export const exitSign: Pixels = outline(pixels('GGGGwGGG GGwwwGGG GwGwwwwG GGGwGGGG GGwGwwGG GwGGGwGG'));

export const cruiser: Pixels = outline(
  mirror(
    pixels(`
      .......1 ......11 .....1dd ....1ddd ...1dddd ..1ddddd ..1dd111 .1dd1BBB .1d1wwww .1dy1www .1d11w11 .1dy1w1r .1d11w11
      .1dy1www .1d11www .1dy1222 .1d11ttt .1dy1tUt .1d11ttt .1dy1tpt .1d11ttU .1dy1ttt .1d11tbt .1dy1ttt .1d11111 .1dy2222
      .1dddddd .1dddddd ..111111 ..222222`),
  ),
);

export const duckBoat: Pixels = outline(
  mirror(pixels('....o ...wo ...kw ...ww ..1ww .1www 1wrrr 1wrpp 1wrpp 1wrrr 21www .21ww ..21w ....1'), 'odd'),
);

const stride = (legs: string): Pixels => pixels(`.UUU. UUUUU UfffU .fff. bbbbb bbbbb fBBBf .444. ${legs}`);
const outfits = ['UbB', 'Dpm', 'Uw1', 'ggG', 'Uya'];

/** Two frames for each of five people. */
export const walkers: Pixels[] = outfits.flatMap((outfit) =>
  ['.4.4. .4...', '.4.4. ...4.'].map((legs) => outline(recolour(stride(legs), 'UbB', outfit))),
);

export const gull: Pixels[] = [
  pixels('.....a..... 2ww..w..ww2 ..wwwwwww.. ....www.... .....1.....'),
  pixels('.....a..... .....w..... ..wwwwwww.. .w1.www.1w. 2....1....2'),
];
