import { TICKS_PER_SECOND } from 'oraksil';
import { cellAt } from '../../grid.ts';
import { CELL } from '../../sizes.ts';
import { countSteps, type Keys, STEP_LENGTH, stepForward } from '../cat.ts';
import { dogSpeed, walkDog } from '../dogs.ts';
import { snackUnder } from '../snacks.ts';
import type { Cat, MazeTuning } from '../state.ts';
import { bufferTurns, followTurns } from '../turns.ts';
import type { Sight } from './sight.ts';

/** Plays the keys pressed since the sight was taken, to work out where things are by now. */
export function catchUp(seen: Sight, since: readonly Keys[], tuning: MazeTuning): Sight {
  const cat = { ...seen.cat, turns: [...seen.cat.turns] };
  const dogs = seen.dogs.map((dog) => ({ ...dog }));
  let { snacks } = seen;
  for (const [index, keys] of since.entries()) {
    const before = since[index - 1] ?? keys;
    bufferTurns(cat, seen.maze, (side) => keys[side] && !before[side], tuning);
    if (index < seen.rebuildTicksLeft) continue;
    for (const dog of dogs) walkDog(dog, dogSpeed(seen.market, tuning), tuning);
    for (let steps = countSteps(cat); steps > 0; steps--) {
      followTurns(cat, seen.maze, keys, tuning.cornering);
      stepForward(cat, seen.maze);
      const eaten = snackUnder(cat, snacks);
      if (eaten) snacks = snacks.filter((snack) => snack !== eaten);
    }
  }
  return { ...seen, cat, dogs, snacks };
}

export function ticksPerCell(cat: Cat): number {
  return ((CELL / STEP_LENGTH) * TICKS_PER_SECOND) / cat.pace;
}

/** The cells that a dog is in, or will be passing through about when the cat could get there. `margin` is in ticks. */
export function riskyCells(
  { cat, dogs, market }: Sight,
  steps: readonly number[],
  tuning: MazeTuning,
  margin: number,
): number[] {
  if (cat.safeTicks > 2 * ticksPerCell(cat)) return [];
  const risky: number[] = [];
  for (const seen of dogs) {
    const dog = { ...seen };
    for (let tick = 0; tick < 6 * ticksPerCell(cat); tick++) {
      walkDog(dog, dogSpeed(market, tuning), tuning);
      const cell = cellAt(dog);
      const arrival = (steps[cell] ?? 0) * ticksPerCell(cat);
      if (Math.abs(arrival - tick) < 1.5 * ticksPerCell(cat) + margin && !risky.includes(cell)) risky.push(cell);
    }
  }
  return risky;
}
