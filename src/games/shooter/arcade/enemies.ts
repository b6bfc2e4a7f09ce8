import { containsPoint, inflate, removeWhere } from 'oraksil';
import { findHit, followMotion, removeBullet } from 'oraksil/parts';
import { SCREEN } from '../sizes.ts';
import { isOnScreen } from './bounds.ts';
import { ENEMIES } from './enemy-kinds.ts';
import { routeOf } from './formations.ts';
import { createGun } from './patterns.ts';
import type { ArcadeTick, ArcadeTuning, Enemy, State } from './state.ts';

/** Enemies do not fire below this, where the crane could not shoot back or dodge. */
const LOWEST_FIRING_Y = 520;
const ENEMY_BOUNDS = inflate(SCREEN, 130);

/** Until it has been seen for a moment, an enemy can neither hurt nor be hurt. */
export function isActive(enemy: Enemy, { noticeTicks }: ArcadeTuning): boolean {
  return enemy.ticksOnScreen > noticeTicks;
}

export function canFire(enemy: Enemy, tuning: ArcadeTuning): boolean {
  return isActive(enemy, tuning) && isOnScreen(enemy) && enemy.y < LOWEST_FIRING_Y;
}

export function crashRadius({ kind }: Enemy): number {
  return ENEMIES[kind].radius / 2;
}

export function moveEnemies({ enemies }: State): void {
  removeWhere(enemies, (enemy) => {
    if (enemy.delay > 0) {
      enemy.delay--;
      return false;
    }
    followMotion(enemy, routeOf(enemy.route, enemy.mirrored), 'once');
    if (isOnScreen(enemy)) {
      enemy.ticksOnScreen++;
      enemy.gun ??= createGun(enemy.kind, enemy);
    }
    return enemy.ticksOnScreen > 0 && !containsPoint(ENEMY_BOUNDS, enemy);
  });
}

export function shootEnemies(state: State, { now, tuning, emit }: ArcadeTick): void {
  const { shots } = state;
  removeWhere(state.enemies, (enemy) => {
    if (!isActive(enemy, tuning)) return false;
    const { radius, score } = ENEMIES[enemy.kind];
    for (let at = findHit(shots, enemy, radius); at >= 0 && enemy.health > 0; at = findHit(shots, enemy, radius, at)) {
      if (enemy.hitAt !== now) emit('chipped', { x: shots.x[at] ?? enemy.x, y: enemy.y + radius / 2 });
      removeBullet(shots, at);
      enemy.health--;
      enemy.hitAt = now;
    }
    if (enemy.health > 0) return false;
    state.score += score;
    emit(enemy.kind === 'gunboat' ? 'sunk' : 'destroyed', enemy, score);
    if (enemy.carriesPowerUp) state.pickups.push({ kind: 'power', x: enemy.x, y: enemy.y, age: 0 });
    return true;
  });
}
