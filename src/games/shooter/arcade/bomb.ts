import { distance } from 'oraksil';
import { findHit, removeBullet } from 'oraksil/parts';
import { isOnScreen } from './bounds.ts';
import { isFlying } from './crane.ts';
import type { ArcadeTick, State } from './state.ts';

/** Ticks of protection after the shockwave has gone. */
const EXTRA_SAFE_TICKS = 50;

/** A bomb also saves a crane that has just been hit. */
export function dropBomb(state: State, { pressed, tuning, emit }: ArcadeTick): void {
  const { crane } = state;
  if (!pressed('bomb') || crane.bombs === 0 || state.shockwave || !isFlying(crane) || state.ending) return;
  if (crane.dyingTicks > 0) emit('saved', crane);
  crane.dyingTicks = 0;
  crane.bombs--;
  crane.safeTicks = Math.max(crane.safeTicks, tuning.bombTicks + EXTRA_SAFE_TICKS);
  state.bombsUsed++;
  state.shockwave = { x: crane.x, y: crane.y, age: 0 };
  state.lasers = [];
  if (state.boss) state.boss.noMiss = false;
  emit('bombed', crane);
}

export function spreadShockwave(state: State, { tuning }: ArcadeTick): void {
  const { shockwave, bullets, boss } = state;
  if (!shockwave) return;
  const radius = ++shockwave.age * tuning.bombSpeed;
  for (let at = findHit(bullets, shockwave, radius); at >= 0; at = findHit(bullets, shockwave, radius, at))
    removeBullet(bullets, at);
  for (const enemy of state.enemies) {
    if (isOnScreen(enemy) && distance(enemy, shockwave) < radius) enemy.health -= tuning.bombDamage;
  }
  if (boss?.activity === 'fighting' && distance(boss, shockwave) < radius) boss.health -= tuning.bombDamage;
  if (shockwave.age >= tuning.bombTicks) state.shockwave = null;
}
