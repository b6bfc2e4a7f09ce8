import { compose, outline, type Pixels, type Placed, paint, pixels, recolour } from 'oraksil';

/** Art pixels to a cell. */
const SPAN = 25;

/** The stripe that goes with the orange in each market, from light to dark. */
const STRIPES = ['wes', 'rRU', 'yac', 'pmP'];

/** The awning's colour at a position along it, `shade` steps from the light. */
function canvas(stripe: string, along: number, shade: number): string {
  return (along % 5 < 3 ? 'ocu' : stripe).charAt(shade);
}

const vendor = pixels('.UUU. UfffU .fff. bbwbb');
const granny = pixels('.111. 1fff1 .fff. mpppm');
const cook = pixels('wwwww .fff. .fff. w1w1w');
const pot = pixels('.1111. 2rrpr2 233332');
const fruit = pixels('..a..g.. .aao.ggG aoaogGgG');
const bottles = pixels('G.G.G g.g.g g.g.g');
const fish = pixels('.11.2.11.2 1b1221b122');
const steamers = pixels('.ee. sttd sttd');
const socks = pixels('p.i.y.m p.i.y.m pp.iyym');

/** What each kind of stall has under its awning, each thing by its x. */
const GOODS: readonly (readonly (readonly [Pixels, number])[])[] = [
  [
    [vendor, 6],
    [pot, 13],
  ],
  [
    [fruit, 5],
    [granny, 15],
  ],
  [[fish, 8]],
  [
    [steamers, 5],
    [cook, 10],
    [steamers, 16],
  ],
  [
    [socks, 6],
    [bottles, 15],
  ],
  [
    [bottles, 6],
    [fruit, 12],
  ],
];

export const STALL_KINDS = GOODS.length;

function stallFront(stripe: string, goods: (typeof GOODS)[number]): Pixels {
  const booth = paint(SPAN, 14, (x, y) =>
    y < 6 ? '.' : ('UUUDDt'[y - 6] ?? (y === 13 ? 'k' : x % 5 === 0 ? 'U' : 'D')),
  );
  const awning = paint(SPAN, 8, (x, y) => {
    if (y === 0) return 'k';
    if (y === 7 || (y === 6 && x % 5 >= 3)) return '.';
    return y === 1 && x % 5 < 3 ? 'a' : canvas(stripe, x, y < 4 ? 0 : y - 4);
  });
  const onDisplay = goods.map(([thing, x]): Placed => [thing, x, 11 - thing.height]);
  return compose(booth, [[booth, 0, 0], [awning, 0, 0], ...onDisplay]);
}

/** Stalls that face the viewer: every kind in the first market's colours, then in the second's, and so on. */
export const stallAcross: Pixels[] = STRIPES.flatMap((stripe) => GOODS.map((goods) => stallFront(stripe, goods)));

/** Stalls that run up the screen show only their roofs. */
export const stallAlong: Pixels[] = STRIPES.map((stripe) =>
  paint(9, SPAN, (x, y) => {
    const isScallop = y % 5 < 3;
    if (x === 0 || x === 8) return 'k';
    if (x === 3 && isScallop) return 'a';
    return canvas(stripe, y, x < 4 ? 0 : x < 7 ? 1 : 2);
  }),
);

const KIOSK_ROOF = '.aaaac. aoaacuc aooyuuc aoccccu occcccu uuuuuuu u.u.u.u';
const kiosk = (front: string): Pixels =>
  outline(
    compose({ width: 7, height: 13 }, [
      [pixels(front), 0, 6],
      [pixels(KIOSK_ROOF), 0, 0],
    ]),
  );

/** Where stalls meet or end: crates, a jar, or a bare post for a lantern to hang on. */
export const corner: Pixels[] = [
  kiosk('DUUUUUD DUUUUUD DUUUUUD DUUUUUD DdddddD DDDDDDD DUUUUUD'),
  kiosk('DUUUUUD DUgGgUD DgGggGD DtttttD DdDdDdD DtttttD DdddddD'),
  kiosk('DUUUUUD DU333UD DUdDDUD DdtDDDD DdDDDUD DUDDUUD DDDDDDD'),
];

const redLantern = outline(pixels('..UUU.. .rprrR. rpyaarR rayaarR rraarrR .RrrRR. ..UaU..'));
export const lantern: Pixels[] = [redLantern, recolour(redLantern, 'prR', 'eou')];

/** The same roof, where a row of stalls hides what is under it. */
export const canopy: Pixels = outline(pixels(KIOSK_ROOF));
