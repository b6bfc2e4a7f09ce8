import { clamp } from 'oraksil';
import { HEARTBEAT_TICKS, TICK_MS } from '../timing.ts';

/** Each tick of difference changes the speed by this much, up to a change that is too small to see. */
const SPEED_PER_TICK = 0.006;
const LARGEST_CHANGE = 0.05;
/** Differences under this many ticks are left alone: pings are not exact enough to tell who is ahead. */
const TOLERANCE = 0.75;
/** How much of the difference each tick's estimate makes up, which evens out jitter. */
const SMOOTHING = 0.04;

/** The latest tick that another player is known to have reached. */
export interface KnownTick {
  readonly tick: number;
  /** When their message arrived, in milliseconds. */
  readonly at: number;
}

/** The tick that another player is at by now. One who has gone quiet is taken to have stopped. */
export function estimateTick({ tick, at }: KnownTick, time: number, latencyMs: number): number {
  return tick + Math.min((time - at) / TICK_MS, HEARTBEAT_TICKS) + latencyMs / TICK_MS;
}

/** Keeps a player's clock in step with the others', by running it a little fast or slow. */
export class Pace {
  private behind = 0;

  /** 1 is 60 ticks a second. */
  get speed(): number {
    const excess = this.behind - clamp(this.behind, -TOLERANCE, TOLERANCE);
    return 1 + clamp(excess * SPEED_PER_TICK, -LARGEST_CHANGE, LARGEST_CHANGE);
  }

  /** Call on each tick, with how many ticks behind each of the others this player seems to be. */
  observe(differences: readonly number[]): void {
    const mean = differences.reduce((sum, difference) => sum + difference, 0) / Math.max(differences.length, 1);
    this.behind += (mean - this.behind) * SMOOTHING;
  }

  reset(): void {
    this.behind = 0;
  }
}
