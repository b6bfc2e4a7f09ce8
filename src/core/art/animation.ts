import { wrap } from '../maths/numbers.ts';

/** The frame of a loop that shows at a tick. It needs no state, so views can use it. */
export function frameAt(tick: number, frames: number, ticksPerFrame: number): number {
  return wrap(Math.floor(tick / ticksPerFrame), frames);
}

/** The alpha, at an `age`, of something that shows for `duration` ticks and takes `fade` of them to come and to go. */
export function fadeAt(age: number, duration: number, fade = 15): number {
  return age <= 0 || age >= duration ? 0 : Math.min(age / fade, (duration - age) / fade, 1);
}

/** An animation kept in state, for when the frame matters to the rules, as it does with pixel masks. */
export interface Animation {
  frame: number;
  changedAt: number;
}

export interface Clip {
  readonly frames: number;
  /** A frame changes once more than this has passed, in the unit of `now`: so in ticks, 5 shows each for 6. */
  readonly period: number;
}

/** Moves to the next frame once more than the clip's period has passed, and says whether it did. */
export function animate(animation: Animation, clip: Clip, now: number): boolean {
  if (now - animation.changedAt <= clip.period) return false;
  animation.changedAt = now;
  animation.frame = (animation.frame + 1) % clip.frames;
  return true;
}
