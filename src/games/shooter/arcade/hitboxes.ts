import { heading } from 'oraksil';
import type { Hitbox } from 'oraksil/browser';
import { TURRET_RADIUS } from '../turtle.ts';
import { positionOn } from './boss.ts';
import { bossKindOf } from './bosses.ts';
import { isInPlay } from './bounds.ts';
import { crashRadius } from './enemies.ts';
import { ENEMIES } from './enemy-kinds.ts';
import { isFiring, LASER_RADIUS } from './lasers.ts';
import type { ArcadeTuning, Laser, State } from './state.ts';

/** A beam is shown as a row of circles of its own width. */
function circlesOf(laser: Laser): Hitbox[] {
  const step = heading(laser.angle, 2 * LASER_RADIUS);
  const circles = [];
  for (let { x, y } = laser; isInPlay({ x, y }, 0); x += step.x, y += step.y)
    circles.push({ x, y, radius: LASER_RADIUS });
  return circles;
}

/** The shapes that the rules test, for the workshop to draw. */
export function hitboxes({ cranes, bullets, enemies, boss, lasers }: State, tuning: ArcadeTuning): Hitbox[] {
  const shapes: Hitbox[] = [bullets, ...lasers.filter(({ age }) => isFiring(age)).flatMap(circlesOf)];
  for (const { x, y, shots } of cranes)
    shapes.push(shots, { x, y, radius: tuning.hitRadius }, { x, y, radius: tuning.grazeRadius });
  for (const enemy of enemies) {
    for (const radius of [ENEMIES[enemy.kind].radius, crashRadius(enemy)])
      shapes.push({ x: enemy.x, y: enemy.y, radius });
  }
  if (boss?.activity !== 'fighting') return shapes;
  for (const part of bossKindOf(boss).hull) shapes.push({ ...positionOn(boss, part), radius: part.radius });
  for (const { health, offset } of boss.turrets) {
    if (health > 0) shapes.push({ ...positionOn(boss, offset), radius: TURRET_RADIUS });
  }
  return shapes;
}
