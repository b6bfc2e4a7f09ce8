import { compose, hypot, mirror, outline, type Pixels, paint, paintGlow, pixels, seededRandom } from 'oraksil';

const grain = seededRandom(1, 'street');

/** Rows of paving stones. They have little contrast, so that the stalls stand out as the maze. */
const setts = Array.from({ length: 100 }, () => grain.pick([...'555555555555554']));
export const paving: Pixels = paint(70, 50, (x, y) => {
  const course = Math.floor(y / 5);
  const along = (x + course * 3) % 70;
  const [across, down] = [along % 7, y % 5];
  if (across === 6 || down === 4) return (across === 6 && down === 4) || grain.chance(0.3) ? 'k' : '5';
  if (down === 0 && across < 3 && across > 0) return '4';
  return setts[course * 10 + Math.floor(along / 7)] === '4' && (x + y) % 2 === 0 ? '4' : '5';
});

export const litter: Pixels[] = [
  '..4444.. .455554. 45444454 45555554 .454454. ..4444..',
  '..BBBB... .BB4BBBB. BBBBB44BB ..BBBBB..',
  '4444444 4k4k4k4 4k4k4k4 4444444',
  'F.F.. .FT.F .TT.T',
  'D.... ...DD .U...',
].map((grid) => pixels(grid));

export const glow: Pixels = paintGlow(56);

export const shadow: Pixels = mirror(pixels('..kkkkk kkkkkkk kkkkkkk ..kkkkk'));

export const turnArrow: Pixels = outline(pixels('w... ww.. www. wwww www. ww.. w...'));

/** Embers, petals, rain and snow. */
export const weather: Pixels[] = ['y', 'pf .p', '.1 .2 2. 3.', '.w. www .w.'].map((grid) => pixels(grid));

/** The wall of the stall that keeps the score. */
export const planks: Pixels = paint(75, 226, (x, y) => {
  if (x < 2) return x === 0 ? 'k' : 'D';
  return y % 9 === 8 || (x + Math.floor(y / 9) * 23) % 41 === 0 ? 'k' : grain.chance(0.03) ? 'D' : 'U';
});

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
