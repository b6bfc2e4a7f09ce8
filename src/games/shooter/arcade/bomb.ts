import { distance } from 'oraksil';
import { findHit, removeBullet } from 'oraksil/parts';
import { isInPlay } from './bounds.ts';
import { isFlying } from './crane.ts';
import { setChain } from './score.ts';
import type { ArcadeTick, Crane, State } from './state.ts';

/** Ticks of protection after the shockwave has gone. */
const EXTRA_SAFE_TICKS = 50;

/** A bomb also saves a crane that has just been hit. */
export function dropBomb(state: State, crane: Crane, { pressed, tuning, emit }: ArcadeTick): void {
  if (!pressed('bomb', crane.player) || crane.bombs === 0 || crane.shockwave || !isFlying(crane) || state.ending)
    return;
  if (crane.dyingTicks > 0) emit('saved', crane);
  crane.dyingTicks = 0;
  crane.bombs--;
  crane.safeTicks = Math.max(crane.safeTicks, tuning.bombTicks + EXTRA_SAFE_TICKS);
  crane.shockwave = { x: crane.x, y: crane.y, age: 0 };
  state.bombsUsed++;
  state.lasers = [];
  setChain(state, state.chain * tuning.chainAfterBomb, tuning);
  if (state.boss) state.boss.noMiss = false;
  emit('bombed', crane);
}

export function spreadShockwave(state: State, crane: Crane, { tuning }: ArcadeTick): void {
  const { bullets, boss } = state;
  const { shockwave } = crane;
  if (!shockwave) return;
  const radius = ++shockwave.age * tuning.bombSpeed;
  for (let at = findHit(bullets, shockwave, radius); at >= 0; at = findHit(bullets, shockwave, radius, at))
    removeBullet(bullets, at);
  for (const enemy of state.enemies) {
    if (!isInPlay(enemy, state.top) || distance(enemy, shockwave) >= radius) continue;
    enemy.health -= tuning.bombDamage;
    enemy.hitBy = crane.player;
  }
  if (boss?.activity === 'fighting' && distance(boss, shockwave) < radius) boss.health -= tuning.bombDamage;
  if (shockwave.age >= tuning.bombTicks) crane.shockwave = null;
}
