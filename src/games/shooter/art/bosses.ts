import { atan2, cos, hypot, type Pixels, sin, wrap } from 'oraksil';
import { Figure, lazyFrames, pingPong } from './figure.ts';
import { box, joined, limb, oval, pair, polygon, without } from './shapes.ts';

/** A pair of angry eyes. */
function glare(face: Figure, x: number, y: number, size: number, brow: string): Figure {
  return face
    .plate(pair(oval(x, y, size, size * 0.85)), 'wya')
    .fill(pair(oval(x - size * 0.2, y + 0.5, size * 0.42, size * 0.55)), 'k')
    .plate(pair(limb(x - size, y - size * 0.55, x + size * 1.1, y - size * 1.25, size * 0.24, size * 0.38)), brow);
}

/** A shield kite: paper on bamboo, with a hole in the middle. */
function kite(frame: number): Pixels {
  const wag = frame === 0 ? 3 : -3;
  const hole = oval(0, 3, 7.5);
  const paper = polygon(-23, -28, 0, -26, 23, -28, 21, 0, 23, 28, 0, 26, -23, 28, -21, 0);
  const figure = new Figure(76, 96)
    .plate(pair(joined(limb(20, 26, 24 + wag, 36, 2), limb(24 + wag, 36, 24 - wag, 45, 2, 1))), 'prR')
    .plate(pair(joined(limb(21, -26, 30, -30 + wag, 1.8), limb(30, -30 + wag, 35, -22 + wag, 1.8, 1))), 'ibB')
    .plate(
      without(paper, hole),
      (x, y) => {
        if (hypot(Math.abs(x) - 23, y + 28) < 11) return 'prR';
        if (y > 17) return y > 22 ? 'ibB' : 'yao';
        return Math.abs(Math.abs(y - 3) - Math.abs(x) * 1.25) < 0.9 || Math.abs(y - 3) < 0.6
          ? 'std'
          : x + y > 14
            ? 'ees'
            : 'wwe';
      },
      2,
    )
    .plate(without(oval(0, 3, 9.5), hole), 'prR')
    .plate(limb(-25, -27, 25, -27, 1.3), 'sdD')
    .plate(oval(0, -19, 5.2), (x, y) => (y + 19 < -sin(x * 36) * 2 ? 'rrr' : 'bBB'));
  return glare(figure, 13, -8, 4.6, '45k').picture;
}

/** A temple drum with the three-coloured swirl, on thunderclouds. */
function drum(frame: number): Pixels {
  const figure = new Figure(108, 84);
  for (const [x, y, size] of [
    [43, 8, 8],
    [34, 15, 10],
    [33, 0, 10],
    [20, 24, 9],
  ] as const) {
    figure.dome(pair(oval(x, y, size, size * 0.8)), 'w123');
    figure.fill(pair(without(oval(x + 1, y + 1, 4, 3.4), oval(x, y + 1.6, 3.4, 2.4))), '3');
  }
  figure
    .dome(oval(0, 3, 28, 27), 'prRRU')
    .plate(oval(0, -1, 25, 24), 'gGF')
    .plate(oval(0, -1, 20.5, 19.5), 'wes', 2);
  for (let angle = 0; angle < 360; angle += 20) figure.fill(oval(cos(angle) * 23, sin(angle) * 22 - 1, 1.1), 'y');
  figure.dome(
    oval(0, -1, 15),
    (x, y) => ['rrrR', 'yyaa', 'bbbB'][Math.floor(wrap(atan2(y + 1, x) + hypot(x, y + 1) * 11, 360) / 120)] ?? 'rrrR',
  );
  for (const side of [-1, 1]) {
    const [x, y] = side > 0 === (frame === 0) ? [17, -15] : [31, -33];
    figure.plate(limb(side * 46, -12, side * x, y, 1.5), 'esd').dome(oval(side * x, y, 5), 'wprR');
  }
  return figure.picture;
}

/** The goblin face of a roof tile. */
function goblin(frame: number): Pixels {
  const face = new Figure(88, 92);
  for (let angle = -190; angle <= 10; angle += 25) {
    const reach = 37 + ((angle / 5 + frame) % 2 === 0 ? 4 : 0);
    face.plate(limb(cos(angle) * 20, sin(angle) * 18, cos(angle) * reach, sin(angle) * reach, 7, 0.6), 'ibB', 2);
  }
  face
    .plate(
      pair(joined(limb(14, -18, 22, -29, 5.5, 4), limb(22, -29, 19, -42, 4, 0.6))),
      (_, y) => (Math.floor(y) % 4 === 0 ? 'aou' : 'wya'),
      2,
    )
    .plate(pair(polygon(22, -6, 35, -11, 31, 5, 22, 9)), 'prR', 2)
    .plate(pair(without(oval(30, 12, 4.5), oval(30, 12, 2.4))), 'yao')
    .dome(joined(oval(0, -2, 25, 22), oval(0, 13, 24, 17)), 'prrRR')
    .fill([limb(-5, -19, 5, -19, 0.6), limb(-7, -16, 7, -16, 0.6)], 'R')
    .plate(joined(limb(-16, 14, 0, 18, 4, 5 + frame), limb(16, 14, 0, 18, 4, 5 + frame)), 'kUR')
    .plate(box(-11, 13, 11, 17), (x) => (wrap(x + 0.5, 4) < 1 ? '222' : 'ww1'))
    .plate(pair(limb(14, 20, 17, 7, 2.8, 0.6)), 'ww1')
    .dome([...pair(oval(5.5, 7, 3.6, 3)), oval(0, 5, 4.6, 5)], 'prR', 'U');
  return glare(face, 11, -4, 6.4, '45k').picture;
}

function crab(frame: number): Pixels {
  const beast = new Figure(152, 112);
  for (const [index, y] of [-14, -7, 0].entries()) {
    const step = (index + frame) % 2 === 0 ? 2 : -2;
    const kneeX = 44 + index * 6;
    const kneeY = y - 20 + index * 5 + step;
    beast
      .plate(pair(limb(kneeX, kneeY, kneeX + 16, kneeY + 8 + step, 3, 0.6)), '123')
      .plate(pair(limb(22, y, kneeX, kneeY, 4, 3)), 'ouR', 2);
    beast.dome(pair(oval(kneeX, kneeY, 3)), 'w23');
  }
  const gape = frame * 3;
  beast
    .plate(pair(limb(12, -18, 21, -33, 3)), 'ouR')
    .dome(pair(oval(24, -38, 6, 8)), 'aouR')
    .plate(pair(limb(26, 8, 46, 16, 6)), '234', 2)
    .plate(
      pair(polygon(36, 28, 45, 32, 43 - gape, 42, 45 - gape, 50, 37 - gape, 44)),
      (_, y) => (y > 42 ? 'ww1' : 'ouR'),
      2,
    )
    .plate(
      pair(polygon(47, 30, 61, 24, 63 + gape, 38, 58 + gape, 48, 49 + gape, 55, 52 + gape, 45, 49, 41, 52, 38)),
      (_, y) => (y > 44 ? 'ww1' : 'aou'),
      3,
    )
    .dome(pair(oval(48, 23, 14, 13)), 'aoouR')
    .plate(pair(polygon(26, -12, 52, -3, 28, 8)), 'aou', 2);
  for (const x of [14, 22, 29]) beast.plate(pair(limb(x, 10, x + 5, 27 - x / 2.6, 3.5, 0.5)), 'wes');
  beast
    .dome(joined(oval(0, -2, 37, 21), oval(0, -12, 22, 13)), 'aoouuR')
    .fill(
      pair(
        joined(
          limb(10, -21, 13, -10, 0.6),
          limb(13, -10, 24, -4, 0.6),
          limb(24, -4, 34, -6, 0.6),
          limb(13, -10, 9, 3, 0.6),
        ),
      ),
      'R',
    )
    .plate(polygon(0, -20, 8, -15, 8, -6, 0, -1, -8, -6, -8, -15), '134', 2)
    .dome(oval(0, -10.5, 4.2), 'wibB')
    .plate(box(-8, 14, 8, 21), (x) => (wrap(x + 0.5, 3) < 1 ? 'kkk' : 'w12'));
  for (const [x, y] of [
    [18, -16],
    [24, -12],
    [29, -10],
    [20, 2],
    [28, 3],
  ] as const)
    beast.fill(pair(oval(x, y, 1.3)), 'e');
  return glare(beast, 11, 10, 5, '234').picture;
}

function ray(swing: number): Pixels {
  const beat = swing * 7;
  // The wings bend more towards their tips.
  const bend = (x: number): number => (beat * x * x) / 6400;
  const back = (x: number): number => -30 + Math.min(Math.abs(x), 40) * 0.36 + bend(x);
  const front = (x: number): number => 27 - Math.abs(x) * 0.2 - (x * x) / 246 + bend(x);
  const wings = {
    left: -80,
    top: -32,
    right: 80,
    bottom: 28,
    has: (x: number, y: number) => y > back(x) && y < front(x),
  };
  const beast = new Figure(164, 132)
    .plate(joined(limb(0, -28, beat / 2, -46, 3.5, 2), limb(beat / 2, -46, -beat / 2, -57, 2, 1)), 'bB4')
    .plate(polygon(-beat / 2, -65, 4 - beat / 2, -55, -4 - beat / 2, -55), 'wya')
    .plate(pair(polygon(4, -26, 18, -24, 12, -40)), 'bB4', 2)
    .plate(pair(joined(limb(11, 22, 14, 33, 4, 3), limb(14, 33, 10, 40, 3, 1))), 'w12', 2)
    .plate(
      wings,
      (x, y) => {
        const across = Math.abs(x);
        if (front(x) - y < 4) return 'w12';
        if (Math.abs(y - back(x) - 4 - Math.abs(wrap(across, 12) - 6)) < 1 && across > 16 && across < 66) return 'yya';
        if (wrap(across + y * 0.45, 11) < 1) return 'bB4';
        return y - back(x) < 8 || (x > 0 && front(x) - y < 8) ? 'bB4' : 'ibB';
      },
      2,
    )
    .dome(oval(0, 0, 17, 27), 'ibbBB4')
    .plate(box(-7, 23, 7, 28), (x) => (wrap(x + 0.5, 2) < 1 ? 'kkk' : 'w12'));
  for (const y of [-19, -13, -7]) beast.plate(polygon(0, y - 4, 7, y + 2, 0, y, -7, y + 2), 'w12', 1, 'B');
  beast.plate(polygon(2, -3, -4, 5, -0.5, 5, -2, 12, 4, 3, 0.5, 3), 'wya');
  return glare(beast, 10, 17, 4, 'B45').picture;
}

export const bossArt = {
  kite: lazyFrames(2, kite),
  drum: lazyFrames(2, drum),
  goblin: lazyFrames(2, goblin),
  crab: lazyFrames(2, crab),
  ray: pingPong(ray),
};
