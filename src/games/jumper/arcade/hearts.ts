import { launchBody } from 'oraksil/parts';
import { SCREEN } from '../sizes.ts';
import type { JumperTick, State } from './state.ts';

/** Ticks from the last heart to the result. */
export const ENDING_TICKS = 60;

/** Pixels a tick at which the rabbit is thrown up when it loses its last heart. */
const DEATH_JUMP_SPEED = 9;

function loseHeart(state: State, { tuning }: JumperTick): void {
  state.hearts--;
  state.combo = 0;
  state.rabbit.safeTicks = tuning.safeTicks;
  state.rabbit.freeFallTicks = tuning.freeFallTicks;
  state.rabbit.shots = Math.max(1, state.rabbit.shots - 1);
  if (state.hearts === 0) state.rabbit.pose = 'dazed';
}

/** A hit costs the shield if there is one, and otherwise a heart and a shot. */
export function hurtRabbit(state: State, tick: JumperTick): void {
  const { rabbit } = state;
  if (rabbit.safeTicks > 0 || state.hearts === 0) return;
  const at = { x: rabbit.x, y: rabbit.y - rabbit.height / 2 };
  tick.emit(rabbit.hasShield ? 'shieldLost' : 'hurt', at);
  if (rabbit.hasShield) {
    rabbit.hasShield = false;
    rabbit.safeTicks = tick.tuning.safeTicks;
    return;
  }
  loseHeart(state, tick);
  if (state.hearts === 0) launchBody(rabbit, DEATH_JUMP_SPEED);
}

/**
 * Falling out of view costs a heart, unless one has just been lost. With any left, the rabbit is put back on a platform
 * that will hold it.
 */
export function resolveFall(state: State, tick: JumperTick): void {
  const { rabbit } = state;
  const bottom = state.camera.y + SCREEN.height;
  if (rabbit.y - rabbit.height <= bottom || state.hearts === 0) return;
  if (rabbit.freeFallTicks === 0) {
    tick.emit('fell', { x: rabbit.x, y: bottom });
    loseHeart(state, tick);
  }
  const safePlatform = state.platforms.find(
    ({ kind, y }) => (kind === 'solid' || kind === 'moving') && y < bottom - 40,
  );
  if (state.hearts === 0 || !safePlatform) return;
  Object.assign(rabbit, { x: safePlatform.x + safePlatform.width / 2, y: safePlatform.y, vx: 0, vy: 0 });
  tick.emit('rescued', rabbit);
}

/** After the last heart, the rabbit falls through everything. */
export function playEnding(state: State, { tuning }: JumperTick): void {
  state.endingTicks++;
  state.rabbit.vy += tuning.gravity / 2;
  state.rabbit.y += state.rabbit.vy;
}
