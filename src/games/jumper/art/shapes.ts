import { atan2, clamp, distance, hypot, type Pixels, paint, type Random, wrap } from 'oraksil';

export interface Puff {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Round puffs, front ones first, each with the curl of a painted cloud. The ramp is light, body, shade, line. */
export function curls(width: number, height: number, puffs: readonly Puff[], ramp: string): Pixels {
  return paint(width, height, (x, y) => {
    const puff = puffs.find((each) => hypot(x - each.x, y - each.y) <= each.radius);
    if (!puff) return '.';
    const [dx, dy] = [x - puff.x, y - puff.y];
    const reach = hypot(dx, dy);
    const pitch = Math.max(3.6, puff.radius * 0.42);
    const turn = puff.radius < 5 ? 9 : wrap(reach - (atan2(dy, puff.x < width / 2 ? dx : -dx) / 360) * pitch, pitch);
    if (reach > puff.radius - 1.3) return ramp.charAt(dx + 2 * dy < 0 ? 0 : 3);
    if (turn < 1 && reach < puff.radius * 0.7) return ramp.charAt(2);
    return ramp.charAt(hypot(dx + 1.5, dy + 2.5) > puff.radius ? 2 : 1);
  });
}

/** A tiled roof with a sagging ridge and eaves that sweep up. The ramp runs from light to dark. */
export function roof(width: number, height: number, ramp: string): Pixels {
  const half = (width - 1) / 2;
  return paint(width, height, (x, y) => {
    const out = Math.abs(x - half) / half;
    const eave = height - 1 - Math.round(out * out * out * height * 0.36);
    const hip = Math.max(0, (out - 0.62) / 0.38);
    const ridge = Math.round(hip > 0 ? hip * (2 - hip) * height * 0.52 : 2 - 5.2 * out * out);
    if (y < ridge || y > eave) return '.';
    if (y === ridge) return ramp.charAt(0);
    if (y === eave || y === ridge + 2) return ramp.charAt(3);
    const furrow = Math.round((x - half) / (0.75 + (0.25 * y) / height)) % 3 === 0;
    if (y === eave - 1) return ramp.charAt(furrow ? 3 : 0);
    return ramp.charAt(furrow ? 2 : 1);
  });
}

/** A ball lit from the top left. `mark` darkens a point of it, given from -1 to 1, by so many shades. */
export function globe(radius: number, ramp: string, mark: (x: number, y: number) => number): Pixels {
  return paint(2 * radius, 2 * radius, (column, row) => {
    const [x, y] = [(column + 0.5) / radius - 1, (row + 0.5) / radius - 1];
    if (x * x + y * y > 1) return '.';
    const away = hypot(x + 0.22, y + 0.22) + ((column + row) % 2) * (1.2 / radius);
    const shade = (away > 1.16 ? 2 : away > 0.98 ? 1 : 0) + mark(x, y);
    return ramp.charAt(clamp(shade, 0, ramp.length - 1));
  });
}

/** Scatters craters over a square from -1 to 1, and gives how much they darken each point. */
export function craters(count: number, largest: number, random: Random): (x: number, y: number) => number {
  const holes: Puff[] = [];
  for (let tries = 0; tries < count * 8 && holes.length < count; tries++) {
    const radius = largest * (holes.length < count / 4 ? random.between(0.7, 1) : random.between(0.2, 0.45));
    const hole = { x: random.between(-0.9, 0.9), y: random.between(-0.9, 0.9), radius };
    if (holes.every((other) => distance(other, hole) > other.radius + radius + 0.03)) holes.push(hole);
  }
  return (x, y) => {
    for (const { x: middleX, y: middleY, radius } of holes) {
      if (Math.abs(x - middleX) > radius || hypot(x - middleX, y - middleY) > radius) continue;
      return hypot(x - middleX - radius * 0.2, y - middleY - radius * 0.25) > radius ? 2 : 1;
    }
    return 0;
  };
}
