import { isInPit, touchesHazard } from './child.ts';
import type { RunnerTick, State } from './state.ts';
import { loseLead } from './tiger.ts';

/** Hitting a wall lets the tiger gain, and so does every tick spent against it. */
export function bumpIntoWall(state: State, tick: RunnerTick, isAtWall: boolean): void {
  const { child } = state;
  if (isAtWall && !child.isAtWall) {
    loseLead(state, tick.tuning.wallCost, tick);
    tick.emit('bumped', { x: child.x + child.halfWidth, y: child.y - child.height / 2 });
  } else if (isAtWall) {
    loseLead(state, tick.tuning.stuckCost, tick);
  }
  child.isAtWall = isAtWall;
}

/** A spike or a branch costs lead and the streak. It leaves the speed alone, so the next jump is as it was. */
export function stumble(state: State, tick: RunnerTick): void {
  const { child } = state;
  child.stumbleTicksLeft = Math.max(0, child.stumbleTicksLeft - 1);
  if (child.stumbleTicksLeft > 0 || !touchesHazard(child, state.land, tick.tuning)) return;
  child.stumbleTicksLeft = tick.tuning.stumbleTicks;
  state.streak = 0;
  loseLead(state, tick.tuning.stumbleCost, tick);
  tick.emit('stumbled', { x: child.x, y: child.y - child.height / 2 });
}

export function dieInPit(state: State, { emit }: RunnerTick): void {
  if (!isInPit(state.child)) return;
  state.phase = 'fallen';
  emit('fell', { x: state.child.x, y: state.child.y - state.child.height });
}
