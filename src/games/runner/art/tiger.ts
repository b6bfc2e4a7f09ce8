import {
  compose,
  cos,
  distance,
  heading,
  lazyPixels,
  mirror,
  outline,
  type Pixels,
  type Placed,
  paint,
  pixels,
  sin,
  type Vector,
} from 'oraksil';

const BROW = `
  ..uoo.........
  .uoooo...ooooo
  .oeUUooooaaaUU
  .oeUUoaaUUUaaU
  .ooeoaaaaaaaUU
  ..ooaaUUaaUUaU`;

const GLARE = `
  ..oawwwwwaaaaU
  .oUawkkkkwwaaa
  .oUakyyyykwaaa
  ooakyyykkykaaa
  UUakyywkkykaaa
  ooakyyykkykaao
  oaaakyyyykaaao
  UUUaakkkkaappp`;

const BLISS = `
  ..oaawwwwaaaaU
  .oUawwwwwwaaaa
  .oUaaaaaaaaaaa
  ooaaakkkkaaaaa
  UUaakaaaakaaaa
  ooakaaaaaakaao
  oappaaaaaaaaao
  UUUppaaaaaappp`;

const MUZZLE = `
  woaaaaaaawwRpp
  wwUUaawwwwwwRR
  wwwaawwUwUwwwk
  .wwwakwwwwwwkk`;

const FANGS = `
  wwUUwwkkkkkkRR
  .wwwwwkwwRwRwR
  ..wUwwkwwRRRRR
  ..wwwwkRwRRrrr
  ...1wwwkRRwrpp
  ....1wwwkkwrrp
  .....11wwwkkkk
  .......111wwww`;

const GRIN = `
  wwUUwwkkkkkkww
  .wwwwwwkwkwwww
  ..wUwwwwkwwwww
  ...1wwwwwwwwww
  .....111wwwwww
  ........111111`;

/** As in a folk painting, it looks straight out of the picture whichever way it runs. */
const face = (...rows: string[]): Pixels => outline(mirror(pixels(rows.join('')), 'odd'));
export const tigerFace: Pixels = face(BROW, GLARE, MUZZLE, FANGS);
const grinning = face(BROW, GLARE, MUZZLE, GRIN);

interface Joint extends Vector {
  readonly radius: number;
}

const SIZE = { width: 104, height: 62 };

/** Fur round a line of joints: lit above, pale below if it has a belly, striped across, and white at the end if it has a paw. */
function limb(joints: readonly Joint[], ramp: string, stripe: number, part: 'body' | 'leg' | 'tail'): Placed {
  const beads: (Joint & { along: number })[] = [];
  const stride = part === 'tail' ? 1 : 2;
  let along = 0;
  for (const [index, to] of joints.entries()) {
    const from = joints[index - 1] ?? to;
    const length = Math.ceil(distance(from, to));
    for (let step = 1; step <= length; step += stride) {
      const mix = (key: keyof Joint): number => from[key] + ((to[key] - from[key]) * step) / length;
      beads.push({ x: mix('x'), y: mix('y'), radius: mix('radius'), along });
      along += stride;
    }
  }
  const left = Math.floor(Math.min(...joints.map(({ x, radius }) => x - radius)));
  const top = Math.floor(Math.min(...joints.map(({ y, radius }) => y - radius)));
  const width = Math.ceil(Math.max(...joints.map(({ x, radius }) => x + radius))) - left + 1;
  const height = Math.ceil(Math.max(...joints.map(({ y, radius }) => y + radius))) - top + 1;
  const fur = paint(width, height, (column, row) => {
    const [x, y] = [column + left, row + top];
    let nearest = beads[0];
    let reach = 9;
    for (const bead of beads) {
      const share = ((x - bead.x) * (x - bead.x) + (y - bead.y) * (y - bead.y)) / (bead.radius * bead.radius);
      if (share >= reach) continue;
      nearest = bead;
      reach = share;
    }
    if (!nearest || reach > 1) return '.';
    const down = (y - nearest.y) / nearest.radius;
    const side = (x - nearest.x) / nearest.radius;
    if (part === 'leg' && nearest.along > along - 6) return ramp.charAt(down > 0.4 ? 4 : 3);
    const band =
      (part === 'body' ? x + 2.2 * sin(y * 26 + x * 4) : part === 'leg' ? y - side * 2 : nearest.along + side) % stripe;
    if (band < (part === 'body' ? 2.1 - down * 1.7 : 2) && (part !== 'leg' || side < 0.35)) return 'U';
    if (part === 'body' && down > 0.5) return ramp.charAt(down > 0.82 ? 4 : 3);
    return ramp.charAt(down + side * 0.5 < -0.4 ? 0 : down + side > 0.62 && part !== 'body' ? 2 : 1);
  });
  return [fur, left, top];
}

const NEAR = 'aouwe';
const FAR = 'uuDes';

/** A leg that swings about its hip, and folds on the way forward. Angles are degrees from straight down. */
function leg(hip: Joint, phase: number, bend: number, ramp: string): Placed {
  const swing = 58 * cos(phase);
  const fold = 65 * Math.max(0, -sin(phase));
  const thigh = heading(90 - swing - bend - fold * 0.4, 12);
  const shin = heading(90 - swing + bend + fold, 11);
  const knee = { x: hip.x + thigh.x, y: hip.y + thigh.y, radius: 3.8 };
  const ankle = { x: knee.x + shin.x, y: Math.min(57, knee.y + shin.y), radius: 3 };
  return limb([hip, knee, ankle, { x: ankle.x + 3, y: ankle.y + 0.5, radius: 3.8 }], ramp, 6, 'leg');
}

function tail(root: Vector, phase: number): Placed {
  const joints = [{ ...root, radius: 3 }];
  for (const [index, angle] of [190, 215, 255, 280, 255, 205, 150].entries()) {
    const last = joints[index] ?? root;
    const step = heading(angle + 16 * sin(phase - index * 45), 5.6);
    joints.push({ x: last.x + step.x, y: last.y + step.y, radius: 2.4 });
  }
  return limb(joints, NEAR, 5, 'tail');
}

export const galloping: Pixels[] = [0, 1, 2, 3, 4, 5].map((frame) => {
  const phase = frame * 60;
  const hip = { x: 36 - 3 * cos(phase), y: 33 + 2.5 * sin(phase + 180), radius: 8 };
  const shoulder = { x: 69, y: 33 + 2.5 * sin(phase), radius: 6 };
  const spine = [
    { ...hip, y: hip.y - 2, radius: 10 },
    { x: 51, y: 29 + 2 * cos(phase), radius: 9.5 },
    { ...shoulder, y: shoulder.y - 3, radius: 12 },
  ];
  return lazyPixels(() =>
    outline(
      compose(SIZE, [
        leg({ ...hip, x: hip.x + 3 }, phase + 145, 18, FAR),
        leg({ ...shoulder, x: 72 }, phase - 40, -5, FAR),
        tail({ x: hip.x - 7, y: hip.y - 4 }, phase),
        limb(spine, NEAR, 7, 'body'),
        leg(hip, phase + 180, 18, NEAR),
        leg(shoulder, phase, -5, NEAR),
        [frame < 3 ? tigerFace : grinning, 70, Math.round(shoulder.y) - 23],
      ]),
    ),
  );
});

/** On its haunches with a rice cake. */
export const sitting: Pixels[] = [FANGS, GRIN].map((mouth, frame) => {
  const foreleg = (x: number, ramp: string): Placed =>
    limb(
      [
        { x, y: 36, radius: 5.5 },
        { x: x + 2, y: 56, radius: 3.2 },
        { x: x + 5, y: 57, radius: 3.8 },
      ],
      ramp,
      6,
      'leg',
    );
  return lazyPixels(() =>
    outline(
      compose(SIZE, [
        tail({ x: 48, y: 55 }, frame * 120),
        foreleg(82, FAR),
        limb(
          [
            { x: 58, y: 49, radius: 11.5 },
            { x: 75, y: 32, radius: 11.5 },
          ],
          NEAR,
          7,
          'body',
        ),
        limb(
          [
            { x: 58, y: 51, radius: 8 },
            { x: 62, y: 57, radius: 3.5 },
            { x: 68, y: 57, radius: 3.6 },
          ],
          NEAR,
          6,
          'leg',
        ),
        foreleg(75, NEAR),
        [face(BROW, BLISS, MUZZLE, mouth), 66, 6 + frame],
      ]),
    ),
  );
});
