import { removeWhere } from 'oraksil';
import type { Child, RunnerTick, RunnerTuning, State, Treat } from './state.ts';

/** Pixels outside the body within which a treat is taken. */
const REACH = 22;

export function canTake(child: Child, treat: Treat): boolean {
  return (
    Math.abs(treat.x - child.x) < child.halfWidth + REACH &&
    Math.abs(treat.y - child.y + child.height / 2) < child.height / 2 + REACH
  );
}

export function multiplierOf(streak: number, tuning: Pick<RunnerTuning, 'streakStep' | 'topMultiplier'>): number {
  return Math.min(1 + Math.floor(streak / tuning.streakStep), tuning.topMultiplier);
}

function take(treat: Treat, state: State, { tuning, emit }: RunnerTick): void {
  if (treat.kind === 'cake') {
    state.cakes = Math.min(state.cakes + 1, tuning.mostCakes);
    emit('cakeTaken', treat);
    return;
  }
  const multiplier = multiplierOf(state.streak, tuning);
  const points = multiplier * (treat.kind === 'golden' ? tuning.goldenPoints : tuning.persimmonPoints);
  state.score += points;
  // A persimmon's value is a step of a rising scale, for its sound.
  emit(`${treat.kind}Taken`, treat, treat.kind === 'golden' ? points : state.streak % 5);
  state.streak++;
  if (multiplierOf(state.streak, tuning) > multiplier) emit('multiplierRose', treat, multiplier + 1);
}

export function takeTreats(state: State, tick: RunnerTick): void {
  removeWhere(state.treats, (treat) => {
    const isTaken = canTake(state.child, treat);
    if (isTaken) take(treat, state, tick);
    return isTaken;
  });
}
