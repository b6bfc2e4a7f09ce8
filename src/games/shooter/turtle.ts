import type { Vector } from 'oraksil';
import type { Circle } from 'oraksil/parts';

/** Pixels. Every boss has the turtle's turrets. */
export const TURRET_RADIUS = 17;

/** The circles of the turtle that can be shot and flown into, as offsets from its centre. */
export const HULL: readonly Circle[] = [
  { x: 0, y: -8, radius: 68 },
  { x: -68, y: 0, radius: 40 },
  { x: 68, y: 0, radius: 40 },
  { x: 0, y: 78, radius: 24 },
];
/** The mouth of its dragon head. */
export const MUZZLE: Vector = { x: 0, y: 104 };
