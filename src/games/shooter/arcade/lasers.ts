import { bearing, heading, hypot, removeWhere, type Vector } from 'oraksil';
import { passTurn, targetOf } from './aim.ts';
import { attackOf, positionOn } from './boss.ts';
import type { ArcadeTick, Laser, State } from './state.ts';

/** Ticks for which a beam is only a harmless line, and then for which it hurts. */
export const WARNING_TICKS = 60;
export const FIRING_TICKS = 45;
/** Pixels from a beam's middle to the edge of what hurts. */
export const LASER_RADIUS = 8;

export function isFiring(age: number): boolean {
  return age >= WARNING_TICKS && age < WARNING_TICKS + FIRING_TICKS;
}

export function touchesLaser(laser: Laser, centre: Vector, radius: number): boolean {
  const direction = heading(laser.angle);
  const x = centre.x - laser.x;
  const y = centre.y - laser.y;
  const along = Math.max(x * direction.x + y * direction.y, 0);
  return hypot(x - direction.x * along, y - direction.y * along) < LASER_RADIUS + radius;
}

export function fireLasers(state: State, { emit }: ArcadeTick): void {
  const { lasers, boss } = state;
  removeWhere(lasers, (laser) => ++laser.age >= WARNING_TICKS + FIRING_TICKS);
  const lit = lasers.find(({ age }) => age === WARNING_TICKS);
  if (lit) emit('laserLit', lit);

  const schedule = boss?.activity === 'fighting' && attackOf(boss).lasers;
  if (!boss || !schedule || boss.ticks === 0 || boss.ticks % schedule.every !== 0) return;
  const salvo = schedule.salvos[(boss.ticks / schedule.every - 1) % schedule.salvos.length];
  if (!salvo) return;
  const from = positionOn(boss, salvo.from);
  const aim = bearing(from, targetOf(state));
  for (const angle of salvo.angles) lasers.push({ ...from, angle: aim + angle, age: 0 });
  passTurn(state);
  emit('laserAnnounced', from);
}
