import { removeWhere } from 'oraksil';
import type { Child, Pickup, RunnerTick, RunnerTuning, State } from './state.ts';

/** Pixels outside the body within which a pickup is taken. */
const REACH = 22;

export function canTake(child: Child, pickup: Pickup): boolean {
  return (
    Math.abs(pickup.x - child.x) < child.halfWidth + REACH &&
    Math.abs(pickup.y - child.y + child.height / 2) < child.height / 2 + REACH
  );
}

export function multiplierOf(streak: number, tuning: Pick<RunnerTuning, 'streakStep' | 'topMultiplier'>): number {
  return Math.min(1 + Math.floor(streak / tuning.streakStep), tuning.topMultiplier);
}

function take(pickup: Pickup, state: State, { tuning, emit }: RunnerTick): void {
  if (pickup.kind === 'cake') {
    state.cakes = Math.min(state.cakes + 1, tuning.mostCakes);
    emit('cakeTaken', pickup);
    return;
  }
  const multiplier = multiplierOf(state.streak, tuning);
  const points = multiplier * (pickup.kind === 'golden' ? tuning.goldenPoints : tuning.persimmonPoints);
  state.score += points;
  // A persimmon's value is a step of a rising scale, for its sound.
  emit(`${pickup.kind}Taken`, pickup, pickup.kind === 'golden' ? points : state.streak % 5);
  state.streak++;
  if (multiplierOf(state.streak, tuning) > multiplier) emit('multiplierRose', pickup, multiplier + 1);
}

export function takePickups(state: State, tick: RunnerTick): void {
  removeWhere(state.pickups, (pickup) => {
    const isTaken = canTake(state.child, pickup);
    if (isTaken) take(pickup, state, tick);
    return isTaken;
  });
}
