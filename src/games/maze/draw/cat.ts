import { frameAt, type Vector, wrap } from 'oraksil';
import type { MazeSide } from 'oraksil/parts';
import type { MazeScreen } from './screen.ts';

/** From the middle of an alley down to where feet touch the ground. */
export const FEET = { x: 2, y: 36 };
/** Ticks for which the cat chews. */
const CHEW_TICKS = 10;
/** Frames in a run, and in sitting. */
const FRAMES = 4;

/** The cat has the largest pool of light in the market. Others pass a smaller `size`. */
export function drawGlowAndShadow(screen: MazeScreen, at: Vector, tint: number, size = 1.4): void {
  // The light falls on the stalls too, or the ground near the cat would be as bright as they are.
  screen.sprite('glow', at, { layer: 'stalls', anchor: 'centre', blend: 'add', tint, alpha: 0.55, scale: size });
  screen.sprite('shadow', at, { layer: 'street', anchor: 'centre', offset: { x: 4, y: 28 }, alpha: 0.6 });
}

interface CatPose extends Vector {
  centre: Vector;
  heading: MazeSide | undefined;
  isMoving: boolean;
  /** Which cat it is, where the art holds the frames of several, one after another. Default 0. */
  coat?: number;
  /** Moves only the picture. */
  offset?: Vector;
}

export function drawCat(screen: MazeScreen, cat: CatPose, lastEatTick: number | undefined, alpha = 1): void {
  const { centre, heading, coat = 0, offset = { x: 0, y: 0 } } = cat;
  const chew = Math.max(CHEW_TICKS - (screen.tick - (lastEatTick ?? -CHEW_TICKS)), 0) / CHEW_TICKS;
  const look = {
    anchor: 'bottom',
    offset: { x: FEET.x + offset.x, y: FEET.y + offset.y },
    scale: { x: 1 + chew * 0.25, y: 1 + chew * 0.1 },
    alpha,
  } as const;
  if (chew > 0) screen.sprite('catEating', centre, { ...look, frame: coat });
  else if (!cat.isMoving)
    screen.sprite('catSitting', centre, { ...look, frame: coat * FRAMES + frameAt(screen.tick, FRAMES, 24) });
  else {
    const pose = heading === 'up' ? 'catBack' : heading === 'down' ? 'catFront' : 'catSide';
    const frame = coat * FRAMES + wrap(Math.floor((cat.x + cat.y) / 25), FRAMES);
    screen.sprite(pose, centre, { ...look, frame, flipX: heading === 'left' });
  }
}
