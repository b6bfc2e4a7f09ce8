import type { Vector } from 'oraksil';
import { findHit, removeBullet } from 'oraksil/parts';
import { TURRET_RADIUS } from '../turtle.ts';
import { positionOn } from './boss.ts';
import { attackNameOf, bossKindOf } from './bosses.ts';
import { createGun } from './patterns.ts';
import { award, extendChain } from './score.ts';
import type { ArcadeTick, Boss, Crane, State } from './state.ts';

/** Removes a shot that has hit, hurts its target, and scores. */
function takeShot(
  state: State,
  crane: Crane,
  index: number,
  target: { health: number; hitAt: number },
  tick: ArcadeTick,
): void {
  const { shots } = crane;
  if (target.hitAt !== tick.now) tick.emit('chipped', { x: shots.x[index] ?? 0, y: shots.y[index] ?? 0 });
  removeBullet(shots, index);
  target.health--;
  target.hitAt = tick.now;
  award(state, crane, tick.tuning.chipPoints);
}

/** A destroyed turret hurts its boss, and its wreck fires a new pattern. */
export function shootTurrets(state: State, crane: Crane, tick: ArcadeTick): void {
  const { boss } = state;
  const { shots } = crane;
  if (boss?.activity !== 'fighting') return;
  for (const [index, turret] of boss.turrets.entries()) {
    if (turret.health <= 0) continue;
    const centre = positionOn(boss, turret.offset);
    for (let at = findHit(shots, centre, TURRET_RADIUS); at >= 0; at = findHit(shots, centre, TURRET_RADIUS, at)) {
      takeShot(state, crane, at, turret, tick);
    }
    if (turret.health > 0) continue;
    turret.gun = createGun(`${attackNameOf(boss)} wreck ${index}`, centre);
    boss.health -= tick.tuning.turretBlow;
    tick.emit('turretLost', centre, award(state, crane, tick.tuning.turretPoints));
    extendChain(state, centre, tick);
  }
}

/** Turrets stand above the hull, so a shot that is in line with one flies on over the deck. */
function isHeadingForTurret(boss: Boss, shot: Vector): boolean {
  return boss.turrets.some(({ health, offset }) => {
    const centre = positionOn(boss, offset);
    return health > 0 && centre.y < shot.y && Math.abs(centre.x - shot.x) < TURRET_RADIUS;
  });
}

export function shootHull(state: State, crane: Crane, tick: ArcadeTick): void {
  const { boss } = state;
  const { shots } = crane;
  if (boss?.activity !== 'fighting') return;
  for (const part of bossKindOf(boss).hull) {
    const centre = positionOn(boss, part);
    for (let at = findHit(shots, centre, part.radius); at >= 0; at = findHit(shots, centre, part.radius, at)) {
      if (isHeadingForTurret(boss, { x: shots.x[at] ?? 0, y: shots.y[at] ?? 0 })) at++;
      else takeShot(state, crane, at, boss, tick);
    }
  }
}
