import { centredAt, centreOf, heading, overlaps, type Vector } from 'oraksil';
import { worldOf } from './rooms.ts';
import type { GameTick, Hero, State } from './state.ts';
import { createWalker, hit, slideFromHit, walk } from './walker.ts';

export const SWING_TICKS = 12;

export function createHero(centre: Vector, hearts: number): Hero {
  return { ...createWalker(centre, hearts), walkTicks: 0, swingTicks: 0 };
}

export function moveHero(state: State, tick: GameTick): void {
  const { hero } = state;
  const { move } = tick.input;
  const world = worldOf(state, 'walking');
  const isSliding = slideFromHit(hero, world, tick);
  if (hero.swingTicks > 0) hero.swingTicks--;
  const isWalking = !isSliding && hero.swingTicks === 0 && (move.x !== 0 || move.y !== 0);
  hero.walkTicks = isWalking ? hero.walkTicks + 1 : 0;
  if (isWalking) walk(hero, move, tick.tuning.walkSpeed, world);
}

/** Starts a swing if the button was pressed, and hits each enemy in front of the hero, once in a swing. */
export function swingBroom({ hero, enemies }: State, { pressed, tuning, emit }: GameTick): void {
  if (pressed('act') && hero.swingTicks === 0) {
    hero.swingTicks = SWING_TICKS;
    emit('swung');
  }
  if (hero.swingTicks === 0) return;
  const { broomReach } = tuning;
  const [from, ahead] = [centreOf(hero), heading(hero.facing, broomReach / 2)];
  const swept = centredAt({ x: from.x + ahead.x, y: from.y + ahead.y }, { width: broomReach, height: broomReach });
  for (const enemy of enemies) {
    if (enemy.sinceHit < SWING_TICKS || !overlaps(swept, enemy)) continue;
    hit(enemy, hero);
    emit('hit', centreOf(enemy));
  }
}
