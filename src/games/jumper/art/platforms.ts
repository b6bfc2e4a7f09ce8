import { compose, hypot, lazyPixels, outline, type Pixels, paint, pixels, seededRandom, sin } from 'oraksil';
import { craters, curls, type Puff } from './shapes.ts';

/** Platforms are whole numbers of this many art pixels wide. Frame n of each picture is `NARROWEST + n` of them. */
export const WIDTH_STEP = 8;
export const NARROWEST = 3;
const WIDEST = 10;

function inWidths(draw: (width: number) => Pixels, widest = WIDEST): Pixels[] {
  return Array.from({ length: widest - NARROWEST + 1 }, (_, index) =>
    lazyPixels(() => draw((NARROWEST + index) * WIDTH_STEP)),
  );
}

/** A tiled roof on a painted beam. */
export const tiles: Pixels[] = inWidths((width) =>
  outline(
    paint(width + 6, 14, (x, y) => {
      const inset = Math.min(x, width + 5 - x);
      const lift = inset < 2 ? 2 : inset < 5 ? 1 : 0;
      if (y < 2) return inset < 3 - y ? '.' : y === 0 ? 'w' : '1';
      if (y < 9 - lift) {
        if (inset < 6 - y) return y === 2 && inset > 2 ? '4' : '.';
        if (y === 8 - lift) return x % 4 === 0 ? '4' : '1';
        return y === 2 ? '4' : '4223'.charAt(x % 4);
      }
      if (y === 9 - lift) return inset < 1 ? '.' : 'T';
      if (inset < y - 4) return '.';
      return y < 12 ? (y === 10 && x % 6 === 2 ? 'a' : x % 6 < 5 ? 'G' : 'F') : y === 12 ? 'r' : 'R';
    }),
  ),
);

export const cloud: Pixels[] = inWidths((width) => {
  const count = Math.round(width / 10);
  const puffs: Puff[] = Array.from({ length: count }, (_, index) => {
    const radius = index % 2 === 0 ? 6.2 : 7.6;
    return {
      x: 7.5 + (index * (width - 10)) / (count - 1),
      y: radius - 0.7,
      radius: radius - (index === count - 1 ? 0.6 : 0),
    };
  });
  const body = curls(
    width + 6,
    16,
    puffs.toSorted((a, b) => b.radius - a.radius),
    'ww12',
  );
  const top = paint(width, 4, (x, y) => (y === 0 && (x === 0 || x === width - 1) ? '.' : 'w'));
  return outline(
    compose(body, [
      [top, 3, 0],
      [body, 0, 0],
    ]),
    '4',
  );
});

/** A shard of space rock with a bright crust. */
export const rock: Pixels[] = inWidths((width) =>
  outline(
    paint(width, 17, (x, y) => {
      const inset = Math.min(x, width - 1 - x);
      const depth = Math.min(3 + inset * 1.1, 11.5 + 2.5 * sin(x * 31 + width) + 2 * sin(x * 67));
      if (y > depth || (y === 0 && inset === 0)) return '.';
      if (y < 3 + (sin(x * 53) > 0.4 ? 1 : 0)) return y === 0 ? 'w' : y === 1 ? 'e' : 's';
      if (hypot((x % 13) - 6, y - 7 - (Math.floor(x / 13) % 2)) < 1.5) return x % 13 < 6 ? 'w' : 'i';
      return y > depth - 2.5 || sin(x * 31 + width + 90) < -0.6 ? 'P' : 'm';
    }),
  ),
);

/** A lacquered plank with a chevron at each end. */
export const plank: Pixels[] = inWidths(
  (width) =>
    outline(
      paint(width, 8, (x, y) => {
        const inset = Math.min(x, width - 1 - x);
        if (inset + Math.min(y, 7 - y) < 1) return '.';
        const chevron = inset - Math.abs(y - 3.5);
        if (y > 0 && y < 7 && chevron > 1 && chevron < 8 && Math.floor(chevron - 1) % 4 < 2) return 'y';
        return 'gGGGGFFT'.charAt(y);
      }),
    ),
  8,
);

/** Loose clay bricks. */
export const bricks: Pixels[] = inWidths(
  (width) =>
    outline(
      paint(width, 11, (x, y) => {
        const course = y < 5 ? 0 : 1;
        const along = x + course * 4 + (y % 5 > 2 ? 1 : 0);
        const isMissing = course === 1 && (x < 3 || x > width - 5 || Math.floor(along / 8) % 3 === 2);
        if (isMissing || y === 10) return '.';
        if (along % 8 === 7) return y === 0 ? '.' : 'U';
        return y % 5 === 0 ? (course ? 'd' : 'e') : y % 5 === 4 ? 'D' : along % 8 === 0 ? 's' : course ? 'u' : 'c';
      }),
    ),
  8,
);

/** A bridge of stars. */
export const starlight: Pixels[] = inWidths(
  (width) =>
    outline(
      paint(width, 9, (x, y) => {
        const star = Math.abs((x % 8) - 3.5) + Math.abs(y - 4.5);
        if (y < 2) return y === 0 ? 'w' : 'i';
        return star < 1.5 ? 'w' : star < 3.5 ? 'i' : star < 4.5 || y < 4 ? 'b' : '.';
      }),
      'B',
    ),
  8,
);

export const drum: Pixels = outline(
  pixels(`
    ..wwwwwwwwwwwwwwwwwwwwwwwwwwee..
    .weeeeeeeeeeeeeeeeeeeeeeeeeeess.
    .sssssssssssssssssssssssssssttt.
    .dyddyddyddyddyddyddyddyddyddaD.
    rprrrrrrrrrrrryyyyrrrrrrrrrrRRRR
    rprrgrrrrrrrryrrrryrrrrrrrrgRRRR
    rprgygrrrrrryrrrrbbyrrrrrrgygRRR
    rprrgrrrrrrryrrbbbbyrrrrrrrgRRRR
    rrrrrrrrrrrrrybbbbyrrrrrrrrRRRRR
    .RrrrrrrrrrrrryyyyrrrrrrrRRRRRR.
    .DaDDaDDaDDaDDaDDaDDaDDaDDaDDaD.
    ..tttttttttttttttttttttttttddd..`),
);

const moonCraters = craters(30, 0.17, seededRandom(3, 'half moon'));

/** The half moon of the old song, lying on its back like a boat. */
export const moonBoat: Pixels = lazyPixels(() =>
  paint(256, 128, (column, row) => {
    const [x, y] = [(column + 0.5) / 128 - 1, (row + 0.5) / 128];
    if (hypot(x, y) > 1) return '.';
    if (row < 5 + 1.5 * sin(column * 23)) return row < 2 ? 'w' : row < 4 ? 'y' : 'a';
    const rim = hypot(x + 0.12, y + 0.1) + ((column + row) % 2) * 0.02;
    return '12345k'.charAt(
      (rim > 1.08 ? 3 : rim > 0.97 ? 2 : row + (column % 2) < 14 ? 0 : 1) + (row > 8 ? moonCraters(x, y - 0.35) : 0),
    );
  }),
);

/** The cassia tree that grows on the Moon. */
export const cassia: Pixels = lazyPixels(() =>
  outline(
    compose({ width: 60, height: 70 }, [
      [
        paint(60, 70, (x, y) => {
          const trunk = x - 30 - 3 * sin(y * 7);
          const half = 2.5 + Math.max(0, y - 60) * 0.5;
          return y < 24 || Math.abs(trunk) > half ? '.' : trunk < -1 ? 'd' : trunk < 1.5 ? 'D' : 'U';
        }),
        0,
        0,
      ],
      [
        curls(
          60,
          46,
          [
            [30, 30, 10],
            [14, 32, 10],
            [46, 32, 10],
            [19, 19, 11],
            [41, 19, 11],
            [30, 11, 10],
          ].map(([x = 0, y = 0, radius = 0]) => ({ x, y, radius })),
          'gGFT',
        ),
        0,
        0,
      ],
    ]),
  ),
);
