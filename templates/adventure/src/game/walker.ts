// What the hero and the enemies have in common.
import { centredAt, centreOf, normalise, type Vector } from 'oraksil';
import { type CollisionWorld, slideBox } from 'oraksil/parts';
import type { GameTick, Walker } from './state.ts';

const SIZE = { width: 10, height: 10 };
/** How long a walker slides after a hit. */
const KNOCK_TICKS = 12;

export function createWalker(centre: Vector, hearts: number): Walker {
  return { ...centredAt(centre, SIZE), hearts, facing: 90, sinceHit: 1000, knock: { x: 0, y: 0 } };
}

export function hit(walker: Walker, by: Walker): void {
  const [from, to] = [centreOf(by), centreOf(walker)];
  walker.hearts--;
  walker.sinceHit = 0;
  walker.knock = normalise({ x: to.x - from.x, y: to.y - from.y });
}

/** Slides a walker that has just been hit, more and more slowly. It says whether it is still sliding. */
export function slideFromHit(walker: Walker, world: CollisionWorld, { tuning }: GameTick): boolean {
  if (++walker.sinceHit > KNOCK_TICKS) return false;
  const speed = tuning.knockSpeed * (1 - walker.sinceHit / KNOCK_TICKS);
  slideBox(walker, { x: walker.knock.x * speed, y: walker.knock.y * speed }, world);
  return true;
}

/** Turns to the nearest of the four directions, and walks. A diagonal is no faster than a straight line. */
export function walk(walker: Walker, direction: Vector, speed: number, world: CollisionWorld): void {
  const { x, y } = normalise(direction);
  if (x === 0 && y === 0) return;
  if (Math.abs(x) >= Math.abs(y)) walker.facing = x > 0 ? 0 : 180;
  else walker.facing = y > 0 ? 90 : 270;
  slideBox(walker, { x: x * speed, y: y * speed }, world, { cornerSlip: 6 });
}
