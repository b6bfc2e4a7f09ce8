import type { Random, Vector } from 'oraksil';
import { flipMotion, type MotionRow, type MotionTable } from 'oraksil/parts';
import { SCREEN } from '../sizes.ts';

/** A row of a motion table, flown nose first. Heading 0 is down the screen, and a positive turn from there is to the left. */
const fly = (speed: number, duration: number, turn = 0): MotionRow => ({ dx: 0, dy: 1, speed, duration, turn });

/** Each is written for a wave that starts on the left. */
const ROUTES = {
  sweep: [fly(3.4, 65), fly(3.4, 70, -1.15), fly(3.8, 1)],
  descend: [fly(3, 70), fly(1.6, 25), fly(0.5, 90), fly(1.6, 25), fly(3, 1)],
  loop: [{ ...fly(4, 85), theta: -20 }, fly(4, 150, -2.4), fly(4, 1)],
  pincer: [{ ...fly(3.6, 70), theta: -68 }, fly(3, 80, 1.7), fly(3.6, 1)],
  patrol: [
    fly(2, 80),
    fly(1, 40),
    { dx: 1, dy: 0.15, speed: 0.35, duration: 240 },
    { dx: 0, dy: -1, speed: 1.4, duration: 1 },
  ],
} satisfies Record<string, MotionTable>;

export type RouteName = keyof typeof ROUTES;

const MIRRORED = Object.fromEntries(
  Object.entries(ROUTES).map(([name, table]) => [name, flipMotion(table, SCREEN.width)]),
) as Record<RouteName, MotionTable>;

export function routeOf(name: RouteName, mirrored: boolean): MotionTable {
  return (mirrored ? MIRRORED : ROUTES)[name];
}

/** Where and when one enemy of a formation starts. */
export interface Slot extends Vector {
  readonly route: RouteName;
  readonly mirrored: boolean;
  /** Ticks after the leader. */
  readonly delay: number;
}

const ABOVE = -40;

function column(count: number, route: RouteName, at: Vector, gap: number): Slot[] {
  return Array.from({ length: count }, (_, index) => ({ ...at, route, mirrored: false, delay: index * gap }));
}

export function opposite(slot: Slot): Slot {
  return { ...slot, x: SCREEN.width - slot.x, mirrored: !slot.mirrored };
}

/** Each gives its enemies, leader first. */
export const FORMATIONS = {
  line: (random) => column(7, 'sweep', { x: random.int(70, 260), y: ABOVE }, 16),
  vee(random): Slot[] {
    const x = random.int(210, 350);
    return [0, -1, 1, -2, 2, -3, 3].map((offset) => ({
      x: x + offset * 56,
      y: ABOVE - Math.abs(offset) * 34,
      route: 'descend',
      mirrored: false,
      delay: 0,
    }));
  },
  loop: (random) => column(8, 'loop', { x: random.int(60, 220), y: ABOVE }, 14),
  pincer: (random) =>
    column(5, 'pincer', { x: -40, y: random.int(60, 170) }, 17).flatMap((left) => [left, opposite(left)]),
  abreast(random): Slot[] {
    const x = random.int(110, 190);
    return [0, 1, 2, 3].map((offset) => ({
      x: x + offset * 135,
      y: ABOVE,
      route: 'descend',
      mirrored: false,
      delay: offset * 22,
    }));
  },
  alone: (random) => column(1, 'patrol', { x: random.int(150, 300), y: -60 }, 0),
  pair: (random) =>
    column(1, 'patrol', { x: random.int(110, 180), y: -60 }, 0).flatMap((left) => [left, opposite(left)]),
} satisfies Record<string, (random: Random) => Slot[]>;

export type FormationName = keyof typeof FORMATIONS;
