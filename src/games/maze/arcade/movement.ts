import { countSteps, smoothMovement, stepForward } from './cat.ts';
import { eatSnacks } from './chain.ts';
import { resolveDogHits } from './dogs.ts';
import { isRebuildDue } from './market.ts';
import type { MazeTick, State } from './state.ts';
import { followTurns } from './turns.ts';

/** Takes this tick's steps. Snacks and dogs are tested after each one, and a rebuild ends the move early. */
export function moveCat(state: State, tick: MazeTick): void {
  const { cat, maze } = state;
  const { heading: oldHeading, isMoving: wasMoving } = cat;
  for (let steps = countSteps(cat); steps > 0; steps--) {
    followTurns(cat, maze, tick.input, tick.tuning.cornering);
    stepForward(cat, maze);
    eatSnacks(state, tick);
    resolveDogHits(state, tick);
    if (isRebuildDue(state, tick.tuning)) break;
  }
  smoothMovement(cat, maze);
  if (cat.heading !== oldHeading) tick.emit('turned', cat.centre);
  else if (wasMoving && !cat.isMoving) tick.emit('bumped', cat.centre);
}
