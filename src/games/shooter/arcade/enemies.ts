import { containsPoint, inflate, removeWhere } from 'oraksil';
import { findHit, followMotion, removeBullet } from 'oraksil/parts';
import { SCREEN } from '../sizes.ts';
import { isInPlay } from './bounds.ts';
import { craneOf } from './crane.ts';
import { ENEMIES } from './enemy-kinds.ts';
import { routeOf } from './formations.ts';
import { createGun } from './patterns.ts';
import { award, extendChain, setChain } from './score.ts';
import type { ArcadeTick, ArcadeTuning, Crane, Enemy, State } from './state.ts';

/** Enemies do not fire below this, where the crane could not shoot back or dodge. */
const LOWEST_FIRING_Y = 520;
const ENEMY_BOUNDS = inflate(SCREEN, 130);

/** Until it has been seen for a moment, an enemy can neither hurt nor be hurt. */
export function isActive(enemy: Enemy, { noticeTicks }: ArcadeTuning): boolean {
  return enemy.ticksOnScreen > noticeTicks;
}

export function canFire(enemy: Enemy, tuning: ArcadeTuning): boolean {
  return isActive(enemy, tuning) && isInPlay(enemy, tuning.headerHeight) && enemy.y < LOWEST_FIRING_Y;
}

export function crashRadius({ kind }: Enemy): number {
  return ENEMIES[kind].radius / 2;
}

export function moveEnemies(state: State, { tuning }: ArcadeTick): void {
  const { enemies, top } = state;
  removeWhere(enemies, (enemy) => {
    if (enemy.delay > 0) {
      enemy.delay--;
      return false;
    }
    followMotion(enemy, routeOf(enemy.route, enemy.mirrored), 'once');
    if (isInPlay(enemy, top)) {
      enemy.ticksOnScreen++;
      enemy.gun ??= createGun(enemy.kind, enemy);
    }
    const hasGotAway = enemy.ticksOnScreen > 0 && !containsPoint(ENEMY_BOUNDS, enemy);
    if (hasGotAway) setChain(state, state.chain - 1, tuning);
    return hasGotAway;
  });
}

function shootEnemy(enemy: Enemy, { shots, player }: Crane, { now, emit }: ArcadeTick): void {
  const { radius } = ENEMIES[enemy.kind];
  for (let at = findHit(shots, enemy, radius); at >= 0 && enemy.health > 0; at = findHit(shots, enemy, radius, at)) {
    if (enemy.hitAt !== now) emit('chipped', { x: shots.x[at] ?? enemy.x, y: enemy.y + radius / 2 });
    removeBullet(shots, at);
    enemy.health--;
    enemy.hitAt = now;
    enemy.hitBy = player;
  }
}

export function shootEnemies(state: State, tick: ArcadeTick): void {
  removeWhere(state.enemies, (enemy) => {
    if (!isActive(enemy, tick.tuning)) return false;
    for (const crane of state.cranes) shootEnemy(enemy, crane, tick);
    if (enemy.health > 0) return false;
    const points = award(state, craneOf(state, enemy.hitBy), ENEMIES[enemy.kind].score);
    tick.emit(enemy.kind === 'gunboat' ? 'sunk' : 'destroyed', enemy, points);
    extendChain(state, craneOf(state, enemy.hitBy), tick);
    if (enemy.carriesPowerUp) state.pickups.push({ kind: 'power', x: enemy.x, y: enemy.y, age: 0 });
    return true;
  });
}
