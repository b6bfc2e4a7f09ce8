import { inflate, type Rect, rect, type Vector } from 'oraksil';

export const SCREEN: Rect = rect(0, 0, 700, 800);
/** Bullets live a little past the edges, so that curving ones can come back. */
export const BULLET_BOUNDS: Rect = inflate(SCREEN, 100);
/** Shots are removed at the top edge, so nothing is destroyed unseen. */
export const SHOT_BOUNDS: Rect = inflate(SCREEN, 20);

/** Pixels at the top of the screen that Arcade and Duo keep for the score. */
export const HEADER_HEIGHT = 84;

/** Where each crane starts. */
export const SPAWN_POINT: Vector = { x: 350, y: 720 };
/** Pixels that the crane's centre keeps from the edges. */
export const EDGE = 16;

/** Each kind of bullet, as an index into `BULLET_RADII` and into the sprite's frames. */
export const LOOKS = {
  pellet: 0,
  orb: 1,
  needle: 2,
  petal: 3,
  bubble: 4,
  flame: 5,
  wisp: 6,
  arrow: 7,
  seeker: 8,
} as const;
/** Pixels. Each is well inside its picture. */
export const BULLET_RADII: readonly number[] = [4, 7, 3, 4, 12, 6, 5, 3.5, 5];
/** The crane's shots have one look, the feather. */
export const SHOT_RADII: readonly number[] = [5];
