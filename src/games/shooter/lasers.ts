import { bearing, heading, hypot, removeWhere, type Vector } from 'oraksil';
import { attackOf, placeOn } from './boss.ts';
import type { Laser, ShooterTick, State } from './state.ts';

/** Ticks for which a beam is only a harmless line, and then for which it burns. */
export const WARNING_TICKS = 60;
export const BURNING_TICKS = 45;
/** Pixels from a beam's middle to the edge of what hurts. */
export const LASER_RADIUS = 8;

export function isBurning(age: number): boolean {
  return age >= WARNING_TICKS && age < WARNING_TICKS + BURNING_TICKS;
}

export function touchesLaser(laser: Laser, centre: Vector, radius: number): boolean {
  const way = heading(laser.angle);
  const x = centre.x - laser.x;
  const y = centre.y - laser.y;
  const along = Math.max(x * way.x + y * way.y, 0);
  return hypot(x - way.x * along, y - way.y * along) < LASER_RADIUS + radius;
}

export function shineLasers({ lasers, boss, crane }: State, { emit }: ShooterTick): void {
  removeWhere(lasers, (laser) => ++laser.age >= WARNING_TICKS + BURNING_TICKS);
  const lit = lasers.find(({ age }) => age === WARNING_TICKS);
  if (lit) emit('laserLit', lit);

  const plan = boss?.doing === 'fighting' && attackOf(boss).lasers;
  if (!boss || !plan || boss.ticks === 0 || boss.ticks % plan.every !== 0) return;
  const salvo = plan.salvos[(boss.ticks / plan.every - 1) % plan.salvos.length];
  if (!salvo) return;
  const from = placeOn(boss, salvo.from);
  for (const angle of salvo.angles) lasers.push({ ...from, angle: bearing(from, crane) + angle, age: 0 });
  emit('laserAnnounced', from);
}
