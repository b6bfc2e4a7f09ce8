import { clamp, hypot, wrap } from './numbers.ts';
import { atan2, cos, sin } from './trigonometry.ts';

/** A point or a movement, in pixels. y points down. */
export interface Vector {
  x: number;
  y: number;
}

/** The vector that points along an angle: 0 is right and 90 is down. */
export function heading(degrees: number, length = 1): Vector {
  return { x: cos(degrees) * length, y: sin(degrees) * length };
}

export function distance(from: Vector, to: Vector): number {
  return hypot(to.x - from.x, to.y - from.y);
}

/** The angle in which `to` lies, seen from `from`. */
export function bearing(from: Vector, to: Vector): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The shorter turn from one angle to another, from -180 up to 180. */
export function turnBetween(from: number, to: number): number {
  return wrap(to - from + 180, 360) - 180;
}

/** Turns an angle towards `goal` the shorter way, by at most `step` degrees. Once it is there, it gives `goal` itself. */
export function turnTowards(angle: number, goal: number, step: number): number {
  const turn = turnBetween(angle, goal);
  return Math.abs(turn) <= step ? goal : angle + clamp(turn, -step, step);
}

/** Moves a point straight towards `goal` by at most `step` pixels, and never past it. Says whether it is there. */
export function moveTowards(point: Vector, goal: Readonly<Vector>, step: number): boolean {
  const gap = distance(point, goal);
  const arrives = gap <= step;
  point.x = arrives ? goal.x : point.x + ((goal.x - point.x) / gap) * step;
  point.y = arrives ? goal.y : point.y + ((goal.y - point.y) / gap) * step;
  return arrives;
}

/** Turns a vector clockwise on the screen. */
export function rotate(vector: Vector, degrees: number): Vector {
  const turn = heading(degrees);
  return { x: vector.x * turn.x - vector.y * turn.y, y: vector.x * turn.y + vector.y * turn.x };
}

/** Scales a vector to length 1. A zero vector stays zero. */
export function normalise(vector: Vector): Vector {
  const length = hypot(vector.x, vector.y) || 1;
  return { x: vector.x / length, y: vector.y / length };
}

/** Bounces a movement off a surface that faces along `normal`. A zero normal changes nothing. */
export function reflect(vector: Vector, normal: Vector): Vector {
  const unit = normalise(normal);
  const into = vector.x * unit.x + vector.y * unit.y;
  return { x: vector.x - 2 * into * unit.x, y: vector.y - 2 * into * unit.y };
}
