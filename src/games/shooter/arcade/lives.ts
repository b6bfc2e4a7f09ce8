import type { Vector } from 'oraksil';
import { clearSwarm } from 'oraksil/parts';
import { isFlying, spawnPointOf } from './crane.ts';
import { setChain } from './score.ts';
import type { ArcadeTick, ArcadeTuning, Crane, State } from './state.ts';

export function bringBack(crane: Crane, { x, y }: Vector, { safeTicks }: ArcadeTuning): void {
  Object.assign(crane, { x, y, isDown: false, safeTicks });
}

function loseLife(state: State, tuning: ArcadeTuning): void {
  state.lives--;
  for (const crane of state.cranes) {
    crane.respawnTicks = tuning.respawnTicks;
    crane.bombs = Math.max(crane.bombs, tuning.bombs);
  }
  clearSwarm(state.bullets);
  state.lasers = [];
}

function loseCrane(state: State, crane: Crane, { tuning, emit }: ArcadeTick): void {
  emit('craneLost', crane, crane.player);
  crane.isDown = true;
  crane.power = Math.max(crane.power - tuning.powerLost, 0);
  setChain(state, 0, tuning);
}

/** After a hit, three timers run one after another: dying, waiting to respawn, and being safe. */
export function respawnCranes(state: State, tick: ArcadeTick): void {
  const { cranes } = state;
  const wasAnyFlying = cranes.some(isFlying);
  for (const crane of cranes) {
    if (crane.respawnTicks > 0) {
      if (--crane.respawnTicks === 0 && state.lives > 0)
        bringBack(crane, spawnPointOf(crane.player, cranes.length), tick.tuning);
    } else if (crane.safeTicks > 0) {
      crane.safeTicks--;
    } else if (crane.dyingTicks > 0 && --crane.dyingTicks === 0) {
      loseCrane(state, crane, tick);
    }
  }
  if (wasAnyFlying && !cranes.some(isFlying)) loseLife(state, tick.tuning);
}
