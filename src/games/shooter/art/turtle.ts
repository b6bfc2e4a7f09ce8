import { atan2, cos, hypot, lazyPixels, outline, type Pixels, pixels, sin, wrap } from 'oraksil';
import { mirrorAndShade } from './edits.ts';
import { Figure, frames, pingPong } from './figure.ts';
import { box, joined, limb, oval, pair, polygon, without } from './shapes.ts';

const head = outline(
  mirrorAndShade(
    `
    ..e.............
    ..ee............
    ..see....r.....r
    ...se...rr...rrr
    .e.see..rRr.rrRR
    .eesse.rRRGGGGGG
    ..sssseRGGgggggg
    ....ssGGggggggga
    .r...GGgggGgggay
    .rr.GGgggggGggga
    rRrrGyaagggGgGgg
    .RRRGGaayaggGggg
    ..rRGkkkaayaGggg
    .rRRGkwwkkaaGgGG
    rRRRGkwyynkkGggg
    ..RRGGkyynykGggg
    ...RFGGkkkkGggGG
    ....FFGGGGGggggg
    ..aa.FFGGGgggggg
    .a..aaFGGgggkkgg
    .a....aaGgggkkgG
    a.....FGGGGGGGGG
    a.....Fkwwkwwkww
    .a....FkwwRRRRRR
    ......FkwRRkkkkk
    ......FGkRkkuooo
    .......Gkwkuoayy
    .......Gkwwuoayw
    .......FGkwkwkwk
    ........FFGGGGGG
    ..........rRrFFF
    ...........r.rRr
    `,
    'ge',
    'Gs',
  ),
);

const SPIKE = pixels('.w.. w12k .2kk ..k.');
/** Art pixels between the centres of the shell's plates. */
const PLATE_WIDTH = 14;
const PLATE_HEIGHT = 12;

/** Six-sided iron plates, each with a lit and a shaded edge. */
function plating(x: number, y: number): string {
  // The nearest plate is in the row above or the row below.
  const row = Math.floor(y / PLATE_HEIGHT);
  const aboveX = wrap(x + (row & 1 ? 0 : PLATE_WIDTH / 2), PLATE_WIDTH) - PLATE_WIDTH / 2;
  const aboveY = y - row * PLATE_HEIGHT;
  const belowX = aboveX - (Math.sign(aboveX) * PLATE_WIDTH) / 2;
  const isAbove = hypot(aboveX, aboveY) < hypot(belowX, aboveY - PLATE_HEIGHT);
  const across = isAbove ? aboveX : belowX;
  const down = isAbove ? aboveY : aboveY - PLATE_HEIGHT;
  const out = Math.max(Math.abs(across), Math.abs(across) * 0.5 + Math.abs(down) * 0.87);
  if (out > 6.4) return '55kkk';
  if (out > 5.2) return across + down < 0 ? 'w1123' : '33455';
  return '22334';
}

function ship(): Pixels {
  const deck = without(joined(oval(0, -4, 47, 41), oval(0, 4, 62, 19)), oval(0, -4, 40, 34));
  const turtle = new Figure(152, 128)
    .plate(pair(polygon(5, -40, 17, -38, 20, -58, 13, -54)), (_, y) => (Math.floor(y) % 4 === 0 ? 'yaa' : 'rRU'))
    .plate(limb(0, -40, 0, -60, 5, 0.8), (_, y) => (Math.floor(y) % 4 === 0 ? 'GFT' : 'gGF'), 2)
    .plate(deck, (x, y) => (Math.floor(hypot(x * 0.7, y)) % 4 === 0 ? 'dDU' : 'sdD'), 3)
    .plate(
      without(oval(0, -4, 44, 38), oval(0, -5, 37, 31)),
      (x, y) => (wrap(atan2(y + 4, x), 12) < 4 ? 'yao' : 'rRR'),
      1,
      'U',
    )
    .dome(oval(0, -5, 40, 34), plating);
  for (let row = -3; row <= 2; row++) {
    for (let column = -3; column <= 3; column++) {
      const x = (column + (row & 1) / 2) * PLATE_WIDTH;
      if (hypot(x / 37, (row * PLATE_HEIGHT + 5) / 31) < 1) turtle.stamp(SPIKE, x, row * PLATE_HEIGHT);
    }
  }
  return turtle
    .plate(limb(0, 27, 0, 36, 9), (_, y) => (Math.floor(y) % 3 === 0 ? 'GFT' : 'gGF'), 3)
    .stamp(head, 0.5, 42).picture;
}

/** Ribbed sails for flippers, and a bank of oars. They go under the ship. */
function flippers(swing: number): Pixels {
  const stroke = swing * 6;
  const under = new Figure(176, 128);
  for (const angle of [-52, -41, -30, -19]) {
    const tip = angle + stroke * 0.7;
    under.plate(pair(limb(cos(angle) * 42, sin(angle) * 38, cos(tip) * 72, sin(tip) * 66, 0.8, 2.4)), 'esd');
  }
  const sail = polygon(
    24,
    20,
    56,
    8,
    74,
    14 + stroke / 2,
    85,
    28 + stroke,
    72,
    29 + stroke,
    68,
    41 + stroke,
    56,
    36 + stroke / 2,
    46,
    45 + stroke / 2,
    36,
    35,
  );
  return under.plate(
    pair(sail),
    (x, y) =>
      wrap(atan2(y - 8 - stroke / 3, Math.abs(x) - 30), 21) < 3.4
        ? 'DDU'
        : hypot(Math.abs(x) - 30, y - 8) > 40
          ? 'prR'
          : 'wes',
    2,
  ).picture;
}

const base = (ramp: string): Figure => new Figure(27, 27).plate(oval(0, 0, 9), '345', 1).dome(oval(0, 0, 7), ramp);

/** Aimed, fan and ring turrets, pointing down, and a wreck. */
const turrets = [
  () =>
    base('prRR')
      .plate(limb(0, 1, 0, 10, 1.6), 'w13')
      .plate(box(-2.5, 9.5, 2.5, 12), '123')
      .dome(oval(0, -1, 3.2), 'wya'),
  () =>
    base('yaou')
      .plate([...pair(limb(3, 2, 7, 9, 1.3)), limb(0, 2, 0, 11, 1.3)], 'w13')
      .dome(oval(0, -1, 4.2, 3.2), 'prR'),
  () =>
    new Figure(27, 27)
      .plate(
        frames(8, (spoke) => limb(0, 0, cos(spoke * 45) * 10.5, sin(spoke * 45) * 10.5, 1.4)),
        'w13',
      )
      .dome(oval(0, 0, 7), 'ibBB')
      .dome(oval(0, 0, 3), 'wya'),
  () =>
    new Figure(27, 27)
      .plate(polygon(-9, -3, -5, -5, -4, -9, 2, -7, 7, -8, 7, -2, 10, 3, 5, 5, 3, 9, -2, 7, -8, 7), '45k')
      .fill(oval(0, 0, 5), (x, y) => 'kkUkukUkkoU'.charAt(wrap(x * 3 + y * y, 11))),
].map((draw) => lazyPixels(() => draw().picture));

export const turtleArt = { turtle: lazyPixels(ship), flippers: pingPong(flippers), turret: turrets, emblem: head };
