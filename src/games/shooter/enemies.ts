import { containsPoint, inflate, removeWhere } from 'oraksil';
import { findHit, followMotion, removeBullet } from 'oraksil/parts';
import { loadGun } from './armoury.ts';
import { ENEMIES } from './enemy-kinds.ts';
import { isOnScreen, SCREEN } from './field.ts';
import { routeOf } from './formations.ts';
import type { Enemy, ShooterTick, ShooterTuning, State } from './state.ts';

/** Fliers hold their fire below this, where the crane could not answer or dodge. */
const CEASEFIRE_LINE = 520;
const AIRSPACE = inflate(SCREEN, 130);

/** Until it has been seen for a moment, a flier can neither hurt nor be hurt. */
export function isEngaged(enemy: Enemy, { noticeTicks }: ShooterTuning): boolean {
  return enemy.shown > noticeTicks;
}

export function canFire(enemy: Enemy, tuning: ShooterTuning): boolean {
  return isEngaged(enemy, tuning) && isOnScreen(enemy) && enemy.y < CEASEFIRE_LINE;
}

export function ramRadius({ kind }: Enemy): number {
  return ENEMIES[kind].radius / 2;
}

export function flyEnemies({ enemies }: State): void {
  removeWhere(enemies, (enemy) => {
    if (enemy.delay > 0) {
      enemy.delay--;
      return false;
    }
    followMotion(enemy, routeOf(enemy.route, enemy.mirrored), 'once');
    if (isOnScreen(enemy)) {
      enemy.shown++;
      enemy.gun ??= loadGun(enemy.kind, enemy);
    }
    return enemy.shown > 0 && !containsPoint(AIRSPACE, enemy);
  });
}

export function shootEnemies(state: State, { now, tuning, emit }: ShooterTick): void {
  const { shots } = state;
  removeWhere(state.enemies, (enemy) => {
    if (!isEngaged(enemy, tuning)) return false;
    const { radius, score } = ENEMIES[enemy.kind];
    for (let at = findHit(shots, enemy, radius); at >= 0 && enemy.health > 0; at = findHit(shots, enemy, radius, at)) {
      if (enemy.struckAt !== now) emit('chipped', { x: shots.x[at] ?? enemy.x, y: enemy.y + radius / 2 });
      removeBullet(shots, at);
      enemy.health--;
      enemy.struckAt = now;
    }
    if (enemy.health > 0) return false;
    state.score += score;
    emit(enemy.kind === 'gunboat' ? 'sunk' : 'destroyed', enemy, score);
    if (enemy.laden) state.pickups.push({ kind: 'power', x: enemy.x, y: enemy.y, age: 0 });
    return true;
  });
}
