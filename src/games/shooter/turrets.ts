import type { Vector } from 'oraksil';
import { findHit, removeBullet } from 'oraksil/parts';
import { loadGun } from './armoury.ts';
import { placeOn } from './boss.ts';
import { attackNameOf, planOf, TURRET_RADIUS } from './bosses.ts';
import type { Boss, ShooterTick, State } from './state.ts';

/** Takes a shot out of the air, and scores it. */
function absorb(state: State, index: number, target: { health: number; struckAt: number }, tick: ShooterTick): void {
  const { shots } = state;
  if (target.struckAt !== tick.now) tick.emit('chipped', { x: shots.x[index] ?? 0, y: shots.y[index] ?? 0 });
  removeBullet(shots, index);
  target.health--;
  target.struckAt = tick.now;
  state.score += tick.tuning.chipPoints;
}

/** A lost turret falls silent, hurts its boss, and is answered by a new pattern from the wreck. */
export function shootTurrets(state: State, tick: ShooterTick): void {
  const { boss, shots } = state;
  if (boss?.doing !== 'fighting') return;
  for (const [index, turret] of boss.turrets.entries()) {
    if (turret.health <= 0) continue;
    const place = placeOn(boss, turret.offset);
    for (let at = findHit(shots, place, TURRET_RADIUS); at >= 0; at = findHit(shots, place, TURRET_RADIUS, at)) {
      absorb(state, at, turret, tick);
    }
    if (turret.health > 0) continue;
    turret.gun = loadGun(`${attackNameOf(boss)} answer ${index}`, place);
    boss.health -= tick.tuning.turretBlow;
    state.score += tick.tuning.turretPoints;
    tick.emit('turretLost', place, tick.tuning.turretPoints);
  }
}

/** Turrets stand above the hull, so a shot that is in line with one flies on over the deck. */
function isBoundForTurret(boss: Boss, shot: Vector): boolean {
  return boss.turrets.some(({ health, offset }) => {
    const place = placeOn(boss, offset);
    return health > 0 && place.y < shot.y && Math.abs(place.x - shot.x) < TURRET_RADIUS;
  });
}

export function shootHull(state: State, tick: ShooterTick): void {
  const { boss, shots } = state;
  if (boss?.doing !== 'fighting') return;
  for (const part of planOf(boss).hull) {
    const place = placeOn(boss, part);
    for (let at = findHit(shots, place, part.radius); at >= 0; at = findHit(shots, place, part.radius, at)) {
      if (isBoundForTurret(boss, { x: shots.x[at] ?? 0, y: shots.y[at] ?? 0 })) at++;
      else absorb(state, at, boss, tick);
    }
  }
}
