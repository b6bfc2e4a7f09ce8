import { compose, lazyPixels, type Pixels, type Placed, paint, seededRandom, sin } from 'oraksil';
import { roof } from './shapes.ts';

const WIDTH = 240;

/** A timber wall with paper windows, some of them lit. The ramp is post, plaster, lit paper, lattice. */
function wall(width: number, height: number, bay: number, ramp: string, lit: number): Pixels {
  return paint(width, height, (x, y) => {
    const across = x % bay;
    if (across < 2 || y < 2 || x >= width - 2) return ramp.charAt(0);
    const isWindow = across > 2 && across < bay - 1 && y > 3 && y < height - 3 && (Math.floor(x / bay) + lit) % 3 !== 0;
    if (!isWindow) return ramp.charAt(1);
    return ramp.charAt(bay > 9 && (across % 3 === 2 || y % 4 === 3) ? 3 : 2);
  });
}

function house(x: number, y: number, bays: number, bay: number, roofRamp: string, wallRamp: string): Placed[] {
  const width = bays * bay + 2;
  const roofHeight = Math.round(bay * 1.15) + 3;
  return [
    [wall(width, Math.round(bay * 1.5) + 2, bay, wallRamp, x), x, y + roofHeight - 3],
    [roof(width + 2 * bay, roofHeight, roofRamp), x - bay, y],
  ];
}

const block = (width: number, height: number, colour: string): Pixels => paint(width, height, () => colour);

function ridge(height: number, seed: number, ramp: string): Pixels {
  const tops = Array.from(
    { length: WIDTH },
    (_, x) => 26 + 15 * sin(x * 1.9 + seed) + 7 * Math.abs(sin(x * 3.3 + seed * 2)) + 2 * sin(x * 13 + seed),
  );
  return paint(WIDTH, height, (x, y) => {
    const below = y - (tops[x] ?? 0);
    const facesLeft = (tops[x + 1] ?? 0) < (tops[x] ?? 0);
    return below < 0
      ? '.'
      : ramp.charAt(below < (facesLeft ? 2 : 1) || (facesLeft && below < 9 && (x + y) % 2 === 0) ? 0 : 1);
  });
}

export const mountains: Pixels = lazyPixels(() =>
  compose({ width: WIDTH, height: 170 }, [
    [ridge(170, 200, 'pm'), 0, 0],
    [ridge(140, 40, 'mP'), 0, 22],
  ]),
);

/** Streets of houses up a hillside, the far ones first. */
export const village: Pixels = lazyPixels(() => {
  const random = seededRandom(5, 'village');
  const parts: Placed[] = [];
  for (const [street, bay] of [6, 7, 9].entries()) {
    const [roofRamp, wallRamp] = street === 0 ? ['m445', '54ac'] : street === 1 ? ['345k', 'k5ac'] : ['345k', 'kUao'];
    parts.push([block(WIDTH, 120, street === 0 ? '4' : '5'), 0, 26 + street * 22]);
    for (let x = random.int(-12, 0); x < WIDTH; ) {
      const bays = random.int(3, 5);
      parts.push(...house(x, street * 20 + random.int(2, 12), bays, bay, roofRamp, wallRamp));
      x += (bays + 2) * bay + random.int(0, 8);
    }
  }
  return compose({ width: WIDTH, height: 130 }, parts);
});

const STOREYS = 11;

export const pagoda: Pixels = lazyPixels(() =>
  compose({ width: 104, height: 30 + STOREYS * 30 + 6 }, [
    [paint(7, 34, (x, y) => (x === 3 || (y > 6 && y % 4 === 0 && Math.abs(x - 3) <= y / 9) ? 'c' : '.')), 48, 0],
    ...Array.from({ length: STOREYS }, (_, index): Placed[] => {
      const storey = STOREYS - 1 - index;
      const bay = 9 + Math.floor(storey / 2);
      const width = 4 * bay + 2;
      return [
        [wall(width, 22, bay, 'kUcD', storey), 52 - width / 2, 44 + storey * 30],
        [roof(width + 36, 17, '345k'), 34 - width / 2, 30 + storey * 30],
      ];
    }).flat(),
  ]),
);

/** The courtyard wall that the climb starts from: a cap of tiles, a band of brick, and fieldstone. */
export const courtyard: Pixels = paint(48, 48, (x, y) => {
  if (y < 3) return 'w14'.charAt(y);
  if (y < 9) return y === 8 ? (x % 4 === 0 ? '4' : '1') : '4223'.charAt(x % 4);
  if (y < 12) return 'kkU'.charAt(y - 9);
  if (y < 21) return (y - 12) % 3 === 2 || (x + Math.floor(y / 3) * 4) % 8 === 0 ? 'U' : y < 15 ? 'D' : 'd';
  const course = Math.floor((y - 21) / 9);
  const [across, down] = [(x + course * 7) % 12, (y - 21) % 9];
  const edge = Math.min(across, 11 - across) + Math.min(down, 8 - down);
  if (across === 0 || down === 0 || edge < 2) return 'k';
  return down < 3 && across < 9 && course === 0 ? '3' : down > 6 || across > 9 ? '5' : '4';
});
