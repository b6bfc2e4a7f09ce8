import {
  compose,
  hypot,
  lazyPixels,
  mirror,
  outline,
  type Pixels,
  paint,
  paintGlow,
  pixels,
  seededRandom,
} from 'oraksil';

const grain = seededRandom(1, 'street');

/** Where the joints between the stones lie in each street: setts, tiles, planks, cobbles and flagstones. */
const JOINTS: readonly ((x: number, y: number) => boolean)[] = [
  (x, y) => y % 5 === 4 || (x + Math.floor(y / 5) * 5) % 10 === 9,
  (x, y) => (x + y) % 10 === 0 || (x - y + 50) % 10 === 0,
  (x, y) => y % 5 === 4 || (x + Math.floor(y / 5) * 15) % 50 === 0,
  (x, y) => y % 5 === 2 && (x + Math.floor(y / 5) * 4) % 10 < 2,
  (x, y) => y % 10 === 9 || (x + Math.floor(y / 10) * 10) % 25 === 0,
];

/** The ground is nearly flat, so that nothing on it looks like a wall. */
export const paving: Pixels[] = JOINTS.map((isJoint) =>
  lazyPixels(() => paint(50, 50, (x, y) => (isJoint(x, y) ? 'k' : '5'))),
);

export const glow: Pixels = lazyPixels(() => paintGlow(56));

export const shadow: Pixels = mirror(pixels('..kkkkk kkkkkkk kkkkkkk ..kkkkk'));

export const turnArrow: Pixels = outline(pixels('w... ww.. www. wwww www. ww.. w...'));

/** Embers, petals, rain, fireflies and snow. */
export const weather: Pixels[] = ['o', 'pm .m', '.2 .2 3. 3.', 'y', '11 12'].map((grid) => pixels(grid));

/** The wall of the stall that keeps the score. */
export const planks: Pixels = lazyPixels(() =>
  paint(75, 226, (x, y) => {
    if (x < 2) return x === 0 ? 'k' : 'D';
    return y % 9 === 8 || (x + Math.floor(y / 9) * 23) % 41 === 0 ? 'k' : grain.chance(0.03) ? 'D' : 'U';
  }),
);

export const valance: Pixels = paint(75, 16, (x, y) => {
  const stripe = x % 15 < 8 ? 'aocu' : 'west';
  const hem = 14 - Math.floor(hypot(((x % 15) % 8) - 3.2, 0) * 0.9);
  if (y > hem) return y === hem + 1 ? 'k' : '.';
  return stripe.charAt(y < 1 ? 0 : y < 8 ? 1 : y < 9 ? 3 : 2);
});

const keeperFace = (eyes: string): Pixels =>
  outline(
    mirror(
      pixels(`
        ....5445 ..545554 .5455455 .54rrwrr 545rwrrr 455fffff 54ffffff ${eyes} .5fppfff ..fffRww ...fffRR .....sss
        ..mmmpff .mmpmwww mmmmmwww mpmmwwww mmPmwwww ffPmwwww`),
    ),
  );
const pan = outline(
  pixels('.111111111111111111. 1rrpfrRrrgrpfrRrrrr2 1RrrRrpfrRrrRrwyrRR2 .222222222222222223. ..3333333333333344..'),
);
const counter = paint(73, 12, (x, y) => 'kestD'[y] ?? (x % 9 === 0 ? 'U' : y === 5 ? 'U' : 'D'));
const baskets = outline(
  pixels('...eeee... .eesssstt. sttttttttd DDDDDDDDDD sstststtdd DDDDDDDDDD sstststtdd DDDDDDDDDD sstststtdd'),
);

/** The stallholder behind her pan of rice cakes, with her eyes open and smiling. */
export const keeper: Pixels[] = ['55ffkfff', '55fkkfff'].map((eyes) =>
  compose({ width: 73, height: 32 }, [
    [keeperFace(eyes), 29, 1],
    [counter, 0, 20],
    [pan, 5, 16],
    [baskets, 55, 12],
  ]),
);
