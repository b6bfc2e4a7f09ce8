import { GameError, rotate, type Vector } from 'oraksil';

/** One part of a path. A field that is left out keeps what the mover has. */
export interface MotionRow {
  /** Where the mover is put as the row begins. */
  readonly startX?: number;
  readonly startY?: number;
  /** The direction to go, before the heading turns it. */
  readonly dx: number;
  readonly dy: number;
  /** Multiplies `dx` and `dy` into pixels a tick. */
  readonly speed: number;
  /** The heading that the mover takes as the row begins, in degrees clockwise. */
  readonly theta?: number;
  /** Degrees added to the heading after each tick, for arcs and loops. */
  readonly turn?: number;
  /** Ticks. */
  readonly duration: number;
}

export type MotionTable = readonly MotionRow[];

/** Something that follows a motion table. It is plain data, and the table is kept outside it. */
export interface Mover extends Vector {
  /** How far it moved in the last tick. */
  vx: number;
  vy: number;
  /** Degrees clockwise. It turns the table's `dx` and `dy`; turn the sprite by it too. */
  heading: number;
  row: number;
  /** Ticks spent in the row. */
  elapsed: number;
}

export function createMover({ x, y }: Vector): Mover {
  return { x, y, vx: 0, vy: 0, heading: 0, row: 0, elapsed: 0 };
}

/** Moves one tick along a table. After the last row it starts again, or with `'once'` carries straight on. */
export function followMotion(mover: Mover, table: MotionTable, ending: 'loop' | 'once' = 'loop'): void {
  const row = table[mover.row];
  if (row) {
    if (!(row.duration >= 1)) throw new GameError(`Row ${mover.row + 1} of a motion table must last a tick or more.`);
    if (mover.elapsed === 0) {
      mover.x = row.startX ?? mover.x;
      mover.y = row.startY ?? mover.y;
      mover.heading = row.theta ?? mover.heading;
    }
    const step = rotate({ x: row.dx * row.speed, y: row.dy * row.speed }, mover.heading);
    mover.vx = step.x;
    mover.vy = step.y;
    mover.heading += row.turn ?? 0;
    if (++mover.elapsed >= row.duration) {
      mover.elapsed = 0;
      mover.row = ending === 'loop' ? (mover.row + 1) % table.length : mover.row + 1;
    }
  }
  mover.x += mover.vx;
  mover.y += mover.vy;
}

/** The same path in a mirror, across a screen of this width. */
export function flipMotion(table: MotionTable, width: number): MotionTable {
  return table.map((row) => ({
    ...row,
    dx: -row.dx,
    ...(row.startX !== undefined && { startX: width - row.startX }),
    ...(row.theta !== undefined && { theta: -row.theta }),
    ...(row.turn !== undefined && { turn: -row.turn }),
  }));
}

/** A row as Pygame tutorials write it, in which a `startX`, `startY` or `theta` of -1 means "keep". */
export type MotionColumns = readonly [
  startX: number,
  startY: number,
  dx: number,
  dy: number,
  speed: number,
  theta: number,
  duration: number,
];

export function motionFromColumns(rows: readonly MotionColumns[]): MotionTable {
  return rows.map(([startX, startY, dx, dy, speed, theta, duration]) => ({
    dx,
    dy,
    speed,
    duration,
    ...(startX !== -1 && { startX }),
    ...(startY !== -1 && { startY }),
    ...(theta !== -1 && { theta }),
  }));
}
