import { countSteps, smoothMovement, stepForward } from '../arcade/cat.ts';
import { bufferTurns, followTurns } from '../arcade/turns.ts';
import type { State, VersusTick } from './state.ts';

export function readTaps({ cats, maze }: State, { pressed, tuning }: VersusTick): void {
  const { cornering, doubleTapTicks } = tuning;
  for (const [player, cat] of cats.entries()) {
    bufferTurns(cat, maze, (side) => pressed(side, player), { cornering, doubleTapTicks });
  }
}

/** Cats steer as in Arcade, and pass through one another. All of them move before any eats. */
export function moveCats({ cats, maze }: State, { inputs, tuning, emit }: VersusTick): void {
  for (const [player, cat] of cats.entries()) {
    const { heading: oldHeading, isMoving: wasMoving } = cat;
    const keys = inputs[player];
    for (let steps = countSteps(cat); keys && steps > 0; steps--) {
      followTurns(cat, maze, keys, tuning.cornering);
      stepForward(cat, maze);
    }
    smoothMovement(cat, maze);
    if (cat.heading !== oldHeading) emit('turned', cat.centre);
    else if (wasMoving && !cat.isMoving) emit('bumped', cat.centre);
  }
}
