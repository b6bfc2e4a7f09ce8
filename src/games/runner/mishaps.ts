import { launchBody } from 'oraksil/parts';
import { isInPit, isSnagged } from './child.ts';
import type { RunnerTick, State } from './state.ts';
import { loseLead } from './tiger.ts';

/** Hitting a wall lets the tiger gain, and so does every tick spent against it. */
export function bumpIntoWall(state: State, tick: RunnerTick, isAtWall: boolean): void {
  const { child } = state;
  if (isAtWall && !child.stuck) {
    loseLead(state, tick.tuning.wallCost, tick);
    tick.emit('bumped', { x: child.x + child.halfWidth, y: child.y - child.height / 2 });
  } else if (isAtWall) {
    loseLead(state, tick.tuning.stuckCost, tick);
  }
  child.stuck = isAtWall;
}

/** Arcade: a spike or a branch costs lead and the streak. It leaves the pace alone, so the next jump is as it was. */
export function stumble(state: State, tick: RunnerTick): void {
  const { child } = state;
  child.stumble = Math.max(0, child.stumble - 1);
  if (child.stumble > 0 || !isSnagged(child, state.land, tick.tuning)) return;
  child.stumble = tick.tuning.stumbleTicks;
  state.streak = 0;
  loseLead(state, tick.tuning.stumbleCost, tick);
  tick.emit('stumbled', { x: child.x, y: child.y - child.height / 2 });
}

/** Classic: a spike ends the run. */
export function dieOnSpike(state: State, { tuning, emit }: RunnerTick): void {
  if (!isSnagged(state.child, state.land, tuning)) return;
  state.fate = 'spiked';
  launchBody(state.child, 10);
  emit('spiked', state.child);
}

export function dieInPit(state: State, { emit }: RunnerTick): void {
  if (!isInPit(state.child)) return;
  state.fate = 'fallen';
  emit('fell', { x: state.child.x, y: state.child.y - state.child.height });
}
