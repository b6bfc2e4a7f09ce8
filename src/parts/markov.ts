import { GameError, type Random } from 'oraksil';

/** One row of a transition matrix: a chance for every state in order, or `[state, chance]` for only those that can follow. */
export type MarkovRow<State> = readonly number[] | readonly (readonly [state: State, chance: number])[];

/** States, and the chance that each follows each other. It never changes, so keep it beside the rules, not in their state. */
export interface MarkovChain<State> {
  readonly states: readonly State[];
  /** The chance that `to` comes straight after `from`. */
  chance(from: State, to: State): number;
  /** Picks the state after `from`, with one random number. */
  next(from: State, random: Random): State;
  /** `length` states, beginning with `first`. */
  walk(first: State, length: number, random: Random): State[];
}

/** How far from 1 a row's sum may be: enough for thirds written to six places. */
export const ROW_SUM_TOLERANCE = 1e-5;

function nameOf(state: unknown): string {
  return typeof state === 'object' || typeof state === 'string' ? JSON.stringify(state) : String(state);
}

/**
 * Builds a chain from any states, with one row of the matrix for each. A bad row throws a `GameError` that names it.
 */
export function markovChain<const State>(
  states: readonly State[],
  matrix: readonly MarkovRow<NoInfer<State>>[],
): MarkovChain<State> {
  const indices = new Map(states.map((state, index) => [state, index]));
  if (indices.size !== states.length) throw new GameError('A Markov chain lists a state twice. List each once.');
  if (matrix.length !== states.length || states.length === 0) {
    throw new GameError(
      `A Markov chain has ${states.length} states and ${matrix.length} rows. Give it one state or more, and a row for each.`,
    );
  }

  function indexOf(state: State, where = 'A Markov chain was asked about'): number {
    const index = indices.get(state);
    if (index === undefined) throw new GameError(`${where} ${nameOf(state)}, which is not one of the chain's states.`);
    return index;
  }

  function checkedRow(row: MarkovRow<State>, from: number): number[] {
    const name = `Row ${from} of the matrix, for the state ${nameOf(states[from])},`;
    if (typeof row[0] === 'number' && row.length !== states.length) {
      throw new GameError(`${name} has ${row.length} chances. Give it one for each of the ${states.length} states.`);
    }
    const chances = states.map(() => 0);
    for (const [column, entry] of row.entries()) {
      const [to, chance] = typeof entry === 'number' ? [column, entry] : [indexOf(entry[0], `${name} names`), entry[1]];
      if (!(chance >= 0)) throw new GameError(`${name} holds ${chance}. A chance is a number from 0 to 1.`);
      chances[to] = (chances[to] ?? 0) + chance;
    }
    const sum = chances.reduce((total, chance) => total + chance, 0);
    if (Math.abs(sum - 1) > ROW_SUM_TOLERANCE) {
      throw new GameError(`${name} sums to ${Number(sum.toFixed(6))}. Change its chances so that they sum to 1.`);
    }
    return chances;
  }

  const rows = matrix.map(checkedRow);

  function next(from: State, random: Random): State {
    const row = rows[indexOf(from)] ?? [];
    const draw = random.next();
    let total = 0;
    const drawn = row.findIndex((chance) => {
      total += chance;
      return total > draw;
    });
    // Rounding can leave a row's total just below the random number.
    return states[drawn >= 0 ? drawn : row.findLastIndex((chance) => chance > 0)] as State;
  }

  return {
    states,
    next,
    chance: (from, to) => rows[indexOf(from)]?.[indexOf(to)] ?? 0,
    walk(first, length, random): State[] {
      let state = first;
      return Array.from({ length }, (_, step) => {
        if (step > 0) state = next(state, random);
        return state;
      });
    },
  };
}
