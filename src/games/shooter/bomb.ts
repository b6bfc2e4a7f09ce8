import { distance } from 'oraksil';
import { findHit, removeBullet } from 'oraksil/parts';
import { isFlying } from './crane.ts';
import { isOnScreen } from './field.ts';
import type { ShooterTick, State } from './state.ts';

/** Ticks of protection after the wave has gone. */
const AFTERGLOW = 50;

/** A bomb also saves a crane that has just been hit. */
export function dropBomb(state: State, { pressed, tuning, emit }: ShooterTick): void {
  const { crane } = state;
  if (!pressed('bomb') || crane.bombs === 0 || state.wave || !isFlying(crane) || state.ending) return;
  if (crane.doomed > 0) emit('saved', crane);
  crane.doomed = 0;
  crane.bombs--;
  crane.safeTicks = Math.max(crane.safeTicks, tuning.bombTicks + AFTERGLOW);
  state.bombings++;
  state.wave = { x: crane.x, y: crane.y, age: 0 };
  state.lasers = [];
  if (state.boss) state.boss.clean = false;
  emit('bombed', crane);
}

export function spreadWave(state: State, { tuning }: ShooterTick): void {
  const { wave, bullets, boss } = state;
  if (!wave) return;
  const radius = ++wave.age * tuning.bombSpeed;
  for (let at = findHit(bullets, wave, radius); at >= 0; at = findHit(bullets, wave, radius, at))
    removeBullet(bullets, at);
  for (const enemy of state.enemies) {
    if (isOnScreen(enemy) && distance(enemy, wave) < radius) enemy.health -= tuning.bombDamage;
  }
  if (boss?.doing === 'fighting' && distance(boss, wave) < radius) boss.health -= tuning.bombDamage;
  if (wave.age >= tuning.bombTicks) state.wave = null;
}
