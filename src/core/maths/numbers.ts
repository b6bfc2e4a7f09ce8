/** The length of (x, y), the same in every JavaScript engine. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The value `ratio` of the way from `from` to `to`. */
export function lerp(from: number, to: number, ratio: number): number {
  return from + (to - from) * ratio;
}

/** Eases a ratio, so that a move from 0 to 1 starts and stops gently. Outside that range it is 0 or 1. */
export function smoothstep(ratio: number): number {
  const held = clamp(ratio, 0, 1);
  return held * held * (3 - 2 * held);
}

/** The multiple of `step` that is nearest to `value`: for keeping to whole pixels of the art. */
export function roundTo(value: number, step: number): number {
  return step * Math.round(value / step);
}

/** Moves `value` towards `goal` by at most `step`, and never past it. */
export function approach(value: number, goal: number, step: number): number {
  return value < goal ? Math.min(value + step, goal) : Math.max(value - step, goal);
}

/** Brings `value` into 0 up to `size`, as Python's `%` does. */
export function wrap(value: number, size: number): number {
  const rest = value % size;
  // Adding 0 turns -0 into 0.
  return rest * size < 0 ? (rest + size) % size : rest + 0;
}
