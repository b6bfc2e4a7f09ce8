import { compose, lazyPixels, outline, type Pixels, type Placed, paint, palette, pixels, type Size } from 'oraksil';
import { type Body, MODELS, type PaintJob } from '../models.ts';
import { TAXI_SIZE } from '../sizes.ts';
import { BODY_PLANS } from './bodies.ts';

/** Screen pixels to one pixel of the art. */
export const PIXEL = 2;

interface CarStyle {
  /** Three palette characters, from light to dark. */
  readonly paint: string;
  readonly roof?: string;
  readonly stripe?: string;
  /** What it carries, each by the row of its top edge. They are centred. */
  readonly load?: readonly (readonly [Pixels, number])[];
}

const lightBar = pixels('rnnrwwbiib RrrR22BbbB');
const cabSign = pixels('.kkkkkk. kbiiiibk kBbbbbBk .kkkkkk.');
const taxiSign = pixels('.kkkkkkkk. kwwwwwwwwk kkykykykyk kykykykykk kwwwwwwwwk .kkkkkkkk. .uuuuuuuu.');
const chequers = pixels('kkwwkkwwkkww kkwwkkwwkkww wwkkwwkkwwkk wwkkwwkkwwkk');
const blossom = pixels('...ww... .w.ww.w. wwwwwwww .wwyyww. ..wyyw.. .wwwwww. .ww..ww.');
const crest = pixels('y..yy..y yy.yy.yy yyyyyyyy yaarraay aaaaaaaa');
const goldBand = pixels('yyyyyyyyyyyy aaaaaaaaaaaa');
const cross = pixels('..rr.. ..rr.. rrrrrr rrrrrr ..rr.. ..rr..');
const parcel = pixels('sssetsss sssetsss ddddtddd sssetsss sssetsss DDDDDDDD');
const melons = pixels('.gFg...gFg. gFgFG.gFgFG gFgFG.gFgFG gFGFG.gFGFG .GFG...GFG.');
const cabbages = pixels('.ge..ge..ge. geeggeeggeeg GgeGGgeGGgeG GggGGggGGggG .GG..GG..GG.');
const bottles = pixels('.11..11..11. 1w121w121w12 1r121r121r12 122312231223 .33..33..33.');
const fish = pixels('...bbbb...b .bbiiiibbbb bkbiiiiibb. .bbbbbbbbbb ...BBBB...B');
const swallow = pixels('rr......... .rrrr...... ..rrrrrrrrr ....rrrrr.. ..rrrr.....');
const routeNumber = pixels('www.www.www ..w...w.w.w .w..www.w.w .w..w...w.w .w..www.www');
const rows = (picture: Pixels): NonNullable<CarStyle['load']> => [19, 25, 31, 37].map((row) => [picture, row]);

/** Arcade's lane changers are all yellow and its swervers all red or pink, so that they are easy to recognise. */
const CAR_STYLES: { readonly [Name in Body]: Readonly<Record<PaintJob<Name>, CarStyle>> } = {
  saloon: {
    white: { paint: 'w12' },
    silver: { paint: '123' },
    blackTop: { paint: 'w12', roof: '4' },
    police: { paint: 'w12', stripe: 'b', load: [[lightBar, 20]] },
    cab: { paint: '123', roof: 'w', load: [[cabSign, 19]] },
  },
  hatchback: { white: { paint: 'w12' }, blue: { paint: 'ibB', roof: 'b' }, green: { paint: 'gGF' } },
  microcar: { cream: { paint: 'est' }, sky: { paint: 'ibB', roof: 'w' }, green: { paint: 'gGF', roof: 'e' } },
  jeep: { forest: { paint: 'gGF', roof: 'F' }, sand: { paint: 'std' }, blackTop: { paint: 'w12', roof: '4' } },
  van: {
    silver: { paint: '123', stripe: 'B' },
    ambulance: {
      paint: 'w12',
      load: [
        [lightBar, 11],
        [cross, 24],
      ],
    },
    parcel: {
      paint: 'tdD',
      load: [
        [parcel, 18],
        [parcel, 28],
      ],
    },
  },
  pickup: {
    melons: { paint: 'bBB', load: rows(melons) },
    cabbages: { paint: 'w12', load: rows(cabbages) },
    gas: { paint: 'bBB', roof: 'w', load: rows(bottles) },
  },
  coupe: { plain: { paint: 'yya' }, striped: { paint: 'yya', stripe: 'k' }, blackTop: { paint: 'yya', roof: '4' } },
  roadster: { plain: { paint: 'yya' }, striped: { paint: 'yya', stripe: 'G' } },
  supercar: {
    red: { paint: 'prR' },
    striped: { paint: 'prR', stripe: 'w' },
    magenta: { paint: 'pmP' },
    neon: { paint: 'pnR', stripe: 'k' },
  },
  bus: {
    blue: { paint: 'ibB', roof: 'b', load: [[routeNumber, 36]] },
    green: { paint: 'gGF', roof: 'G', load: [[routeNumber, 36]] },
    red: { paint: 'rRU', roof: '1' },
    tour: { paint: 'mPU', roof: 'e' },
  },
  lorry: {
    freight: { paint: 'gGF', roof: '1', stripe: 'G', load: [[parcel, 39]] },
    fish: { paint: 'ibB', roof: 'w', stripe: 'b', load: [[fish, 39]] },
    post: { paint: 'w12', roof: 'w', stripe: 'r', load: [[swallow, 39]] },
  },
  tanker: { fuel: { paint: 'gGF' }, milk: { paint: 'ibB' } },
  scooter: { noodles: { paint: '123' }, chicken: { paint: 'gGF' } },
};

/** Expands a plan's repeated rows, to this many rows in all. */
function rowsOf(plan: string, count: number): string[] {
  const runs = plan
    .trim()
    .split(/\s+/)
    .map((word) => word.split('*'));
  const fixed = runs.reduce((sum, [, times = '1']) => sum + Number(times), 0);
  return runs.flatMap(([row = '', times = '1']) => new Array<string>(times ? Number(times) : count - fixed).fill(row));
}

function buildCar(plan: string, size: Size, style: CarStyle): Pixels {
  const [light = 'w', middle = '1', dark = '2'] = style.paint;
  const roof = style.roof ?? light;
  const paints: Record<string, string> = {
    L: light,
    M: middle,
    N: dark,
    Q: roof,
    S: style.stripe ?? middle,
    Z: style.stripe ?? roof,
  };
  const width = size.width / PIXEL - 2;
  const half = rowsOf(plan, size.height / PIXEL - 2);
  const body = paint(width, half.length, (x, y) => {
    const character = half[y]?.[Math.min(x, width - 1 - x)] ?? '.';
    // Light from the top left: one side catches it, the other is in shade, and the glass glints.
    if (character === 'M' && x <= 1) return light;
    if (character === 'M' && x >= width - 3) return dark;
    if (character === 'B' && x > 2 && x < width - 3 && (x + y) % 11 < 2) return 'b';
    return character in palette ? character : (paints[character] ?? '.');
  });
  const load = (style.load ?? []).map(([item, row]): Placed => [item, Math.floor((width - item.width) / 2), row]);
  return outline(compose(body, [[body, 0, 0], ...load]));
}

/** A picture of each model, at the size that the rules give it. */
export const cars: Pixels[] = MODELS.map((model) => {
  const styles: Readonly<Record<string, CarStyle>> = CAR_STYLES[model.body];
  return lazyPixels(() => buildCar(BODY_PLANS[model.body], model, styles[model.paintJob] ?? { paint: 'w12' }));
});

function taxiIn(style: CarStyle): Pixels {
  return lazyPixels(() => buildCar(BODY_PLANS.taxi, TAXI_SIZE, style));
}

export const taxi: Pixels = taxiIn({ paint: 'aou', load: [[taxiSign, 21]] });

/** The taxi in the paints that missions unlock. Each keeps the roof sign, which no other car has. */
export const taxiPaints = {
  mint: taxiIn({
    paint: 'wib',
    roof: 'i',
    load: [
      [chequers, 6],
      [taxiSign, 21],
      [chequers, 41],
    ],
  }),
  blossom: taxiIn({
    paint: 'fpm',
    roof: 'p',
    load: [
      [blossom, 4],
      [taxiSign, 21],
    ],
  }),
  deluxe: taxiIn({
    paint: 'y5k',
    roof: 'a',
    load: [
      [crest, 5],
      [taxiSign, 21],
      [goldBand, 42],
    ],
  }),
};
