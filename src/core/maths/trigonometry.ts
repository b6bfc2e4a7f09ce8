// Math.sin and the like differ between JavaScript engines in their last bits. These are the same everywhere.
import portableAtan2 from '@stdlib/math-base-special-atan2';
import portableCos from '@stdlib/math-base-special-cos';
import portableSin from '@stdlib/math-base-special-sin';

const RADIANS_PER_DEGREE = Math.PI / 180;

/** The sine of an angle in degrees. Exact at quarter turns. */
export function sin(degrees: number): number {
  const angle = degrees % 360;
  return angle % 180 === 0 ? 0 : portableSin(angle * RADIANS_PER_DEGREE);
}

/** The cosine of an angle in degrees. Exact at quarter turns. */
export function cos(degrees: number): number {
  const angle = degrees % 360;
  return Math.abs(angle % 180) === 90 ? 0 : portableCos(angle * RADIANS_PER_DEGREE);
}

/** The angle of (x, y) in degrees, from -180 to 180. 0 is right and 90 is down. */
export function atan2(y: number, x: number): number {
  return portableAtan2(y, x) / RADIANS_PER_DEGREE;
}
