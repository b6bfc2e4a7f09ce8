import { frameAt, type Vector } from 'oraksil';
import type { MazeSide } from 'oraksil/parts';
import type { MazeScreen } from './screen.ts';

/** From the middle of an alley down to where feet touch the ground. */
export const FEET = { x: 2, y: 26 };
/** Ticks for which the cat chews. */
const CHEW_TICKS = 10;

export function drawGlowAndShadow(screen: MazeScreen, at: Vector, tint: number): void {
  screen.sprite('glow', at, { layer: 'street', anchor: 'centre', blend: 'add', tint, alpha: 0.55, scale: 0.75 });
  screen.sprite('shadow', at, { layer: 'street', anchor: 'centre', offset: { x: 4, y: 22 }, alpha: 0.6 });
}

interface CatPose extends Vector {
  centre: Vector;
  heading: MazeSide | undefined;
  isMoving: boolean;
}

export function drawCat(screen: MazeScreen, cat: CatPose, lastEatTick: number | undefined, alpha = 1): void {
  const { centre, heading } = cat;
  const chew = Math.max(CHEW_TICKS - (screen.tick - (lastEatTick ?? -CHEW_TICKS)), 0) / CHEW_TICKS;
  const look = {
    anchor: 'bottom',
    offset: FEET,
    scale: { x: 1 + chew * 0.25, y: 1 + chew * 0.1 },
    alpha,
  } as const;
  if (chew > 0) screen.sprite('catEating', centre, look);
  else if (!cat.isMoving) screen.sprite('catSitting', centre, { ...look, frame: frameAt(screen.tick, 4, 24) });
  else {
    const pose = heading === 'up' ? 'catBack' : heading === 'down' ? 'catFront' : 'catSide';
    screen.sprite(pose, centre, { ...look, frame: Math.floor((cat.x + cat.y) / 25), flipX: heading === 'left' });
  }
}
