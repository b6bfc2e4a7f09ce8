import { heading } from 'oraksil';
import type { Hitbox } from 'oraksil/browser';
import { placeOn } from './boss.ts';
import { planOf, TURRET_RADIUS } from './bosses.ts';
import { ramRadius } from './enemies.ts';
import { ENEMIES } from './enemy-kinds.ts';
import { isOnScreen } from './field.ts';
import { isBurning, LASER_RADIUS } from './lasers.ts';
import type { Laser, ShooterTuning, State } from './state.ts';

/** A beam is shown as a row of circles of its own width. */
function beadsOf(laser: Laser): Hitbox[] {
  const step = heading(laser.angle, 2 * LASER_RADIUS);
  const beads = [];
  for (let { x, y } = laser; isOnScreen({ x, y }); x += step.x, y += step.y) beads.push({ x, y, radius: LASER_RADIUS });
  return beads;
}

/** The shapes that the rules test, for the workshop to draw. */
export function hitboxes({ crane, shots, bullets, enemies, boss, lasers }: State, tuning: ShooterTuning): Hitbox[] {
  const shapes: Hitbox[] = [shots, bullets, ...lasers.filter(({ age }) => isBurning(age)).flatMap(beadsOf)];
  for (const radius of [tuning.hitRadius, tuning.grazeRadius]) shapes.push({ x: crane.x, y: crane.y, radius });
  for (const enemy of enemies) {
    for (const radius of [ENEMIES[enemy.kind].radius, ramRadius(enemy)])
      shapes.push({ x: enemy.x, y: enemy.y, radius });
  }
  if (boss?.doing !== 'fighting') return shapes;
  for (const part of planOf(boss).hull) shapes.push({ ...placeOn(boss, part), radius: part.radius });
  for (const { health, offset } of boss.turrets) {
    if (health > 0) shapes.push({ ...placeOn(boss, offset), radius: TURRET_RADIUS });
  }
  return shapes;
}
