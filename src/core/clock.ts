import { TICKS_PER_SECOND } from './time.ts';

/** A frame that took longer than this plays only this much, so a stall slows the game rather than skipping it. */
export const LONGEST_FRAME_MS = 100;
/** Keeps a sum of frame times that is just under a whole tick from losing that tick. */
const ROUNDING = 1e-6;

/** Turns the display's frames, at any rate, into ticks at a fixed one. */
export class Clock {
  /** How far it is from the last tick to the next, from 0 to 1. */
  progress = 0;
  private lastTime: number | undefined;

  /** How many ticks are due at a frame's time, in milliseconds. */
  ticksDue(time: number, speed = 1): number {
    const elapsed = Math.min(Math.max(time - (this.lastTime ?? time), 0), LONGEST_FRAME_MS);
    this.lastTime = time;
    const due = this.progress + (elapsed * speed * TICKS_PER_SECOND) / 1000;
    const ticks = Math.floor(due + ROUNDING);
    this.progress = due - ticks;
    return ticks;
  }

  /** The time until the next frame will not count. */
  stop(): void {
    this.lastTime = undefined;
  }
}
