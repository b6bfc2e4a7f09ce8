/** Counts ticks down. Unlike a test of `tick.now`, it stops while the rules do not step it, as in a menu. */
export interface Timer {
  ticksLeft: number;
  /** 0 for a timer that rings once. */
  readonly period: number;
}

/** A timer that rings once, on its `ticks`th step. With 0, it is not running. */
export function afterTicks(ticks: number): Timer {
  return { ticksLeft: ticks, period: 0 };
}

/** A timer that rings on every `ticks`th step. */
export function everyTicks(ticks: number): Timer {
  return { ticksLeft: ticks, period: ticks };
}

/** Counts one tick, and says whether the timer rings on it. */
export function stepTimer(timer: Timer): boolean {
  if (timer.ticksLeft <= 0) return false;
  timer.ticksLeft--;
  if (timer.ticksLeft > 0) return false;
  // Adding keeps a period such as 2.5 right on average.
  timer.ticksLeft = timer.period > 0 ? Math.max(timer.ticksLeft + timer.period, Number.EPSILON) : 0;
  return true;
}
