import { clamp, lerp, smoothstep } from 'oraksil';

/** How far past its end a `back` tween goes: about a tenth. */
const OVERSHOOT = 1.70158;

/** Four arcs of a falling ball, each a quarter as high as the one before. */
function bounce(progress: number): number {
  const time = 2.75 * progress;
  if (time < 1) return time * time;
  const [peakAt, halfWidth] = time < 2 ? [1.5, 0.5] : time < 2.5 ? [2.25, 0.25] : [2.625, 0.125];
  return 1 - halfWidth * halfWidth + (time - peakAt) * (time - peakAt);
}

const EASINGS = {
  linear: (progress: number): number => progress,
  easeIn: (progress: number): number => progress * progress,
  easeOut: (progress: number): number => progress * (2 - progress),
  easeInOut: (progress: number): number => smoothstep(progress),
  back: (progress: number): number =>
    1 + (progress - 1) * (progress - 1) * ((OVERSHOOT + 1) * (progress - 1) + OVERSHOOT),
  bounce,
};

export type Easing = keyof typeof EASINGS;

/** A number that goes from one value to another. It is plain data, and needs no stepping. */
export interface Tween {
  readonly from: number;
  readonly to: number;
  readonly startTick: number;
  readonly ticks: number;
  readonly easing: Easing;
}

/** Bends a progress from 0 to 1. Outside that range it is 0 or 1. */
export function ease(easing: Easing, progress: number): number {
  return progress <= 0 || progress >= 1 ? clamp(progress, 0, 1) : EASINGS[easing](progress);
}

/** A tween that starts at the tick `now`. Given another tween as `from`, it goes on from where that one is. */
export function startTween(
  now: number,
  from: number | Tween,
  to: number,
  ticks: number,
  easing: Easing = 'easeInOut',
): Tween {
  return { from: typeof from === 'number' ? from : tweenValue(from, now), to, startTick: now, ticks, easing };
}

export function isTweenDone({ startTick, ticks }: Tween, now: number): boolean {
  return now >= startTick + ticks;
}

export function tweenValue(tween: Tween, now: number): number {
  const { from, to, startTick, ticks, easing } = tween;
  if (now < startTick) return from;
  return isTweenDone(tween, now) ? to : lerp(from, to, ease(easing, (now - startTick) / ticks));
}
