import type { MarkovChain } from 'oraksil/parts';
import * as v from 'valibot';
import { ROW_SUM_TOLERANCE } from '../../parts/markov.ts';
import type { DraftSubject } from '../drafts/use-draft.ts';
import { type CellRule, numberIn, problemIn, sourceOf } from './cells.ts';

export const CHANCE: CellRule = { min: 0, max: 1 };
/** A larger matrix shows only the cells that it began with. */
const MOST_SHOWN_WHOLE = 8;

/** A row as it was typed. A cell that is not shown is `null`. */
type MatrixRow = readonly (string | null)[];

export interface MatrixCells {
  readonly states: readonly number[];
  readonly rows: readonly MatrixRow[];
}

/** A row's chances, unless one of its cells has a mistake. */
export function chancesIn(row: MatrixRow): number[] | undefined {
  if (row.some((typed) => typed !== null && problemIn(typed, CHANCE))) return undefined;
  return row.map((typed) => numberIn(typed ?? '') ?? 0);
}

export function sumOf(chances: readonly number[]): number {
  return chances.reduce((sum, chance) => sum + chance, 0);
}

export function sumsToOne(chances: readonly number[]): boolean {
  return Math.abs(sumOf(chances) - 1) <= ROW_SUM_TOLERANCE;
}

/** A call to `markovChain`. A large matrix lists only the states that can follow. */
export function codeOf({ states, rows }: MatrixCells): string {
  const entriesOf = (row: MatrixRow): string[] => {
    const chances = row.map((typed) => sourceOf(typed ?? '0'));
    if (states.length <= MOST_SHOWN_WHOLE) return chances;
    return chances.flatMap((chance, to) => (chance === '0' ? [] : [`[${states[to]}, ${chance}]`]));
  };
  const lines = rows.map((row, from) => `    [${entriesOf(row).join(', ')}], // after ${states[from]}\n`);
  return `markovChain(\n  [${states.join(', ')}],\n  [\n${lines.join('')}  ],\n)`;
}

export function matrixSubject(game: string, chain: MarkovChain<number>): DraftSubject<MatrixCells> {
  const { states } = chain;
  const cellOf = (chance: number): string | null =>
    chance > 0 || states.length <= MOST_SHOWN_WHOLE ? String(Number(chance.toPrecision(7))) : null;
  const original = { states, rows: states.map((from) => states.map((to) => cellOf(chain.chance(from, to)))) };
  return {
    names: [game, 'terrain'],
    original,
    schema: v.object({ states: v.array(v.number()), rows: v.array(v.array(v.nullable(v.string()))) }),
    baseOf: () => original,
    fits: (draft) =>
      String(draft.states) === String(states) &&
      [draft.rows, ...draft.rows].every(({ length }) => length === states.length),
    codeOf,
  };
}
