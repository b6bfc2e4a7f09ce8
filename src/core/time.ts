export const TICKS_PER_SECOND = 60;

/** Six hours, in ticks. A run that gets this far ends. */
export const LONGEST_RUN: number = 6 * 60 * 60 * TICKS_PER_SECOND;

/** The whole milliseconds that have passed at a tick: Pygame's `get_ticks`, for rules written in milliseconds. */
export function millisecondsAt(tick: number): number {
  return Math.floor((tick * 1000) / TICKS_PER_SECOND);
}

export const DAY_MS: number = 24 * 60 * 60 * 1000;
