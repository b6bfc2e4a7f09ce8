import type { Channels } from './input.ts';

/**
 * The inputs of a run, kept as changes. A row holds one code for each lane, and a lane is one channel of one player.
 * Before the first change every lane is at rest.
 */
export interface Tape {
  /** How many ticks have been recorded. */
  length: number;
  /** For each change, the number of ticks that came before it. Ascending. */
  readonly starts: number[];
  /** For each change, the row that holds from then on. */
  readonly rows: (readonly number[])[];
}

const AT_REST: readonly number[] = [];

type RowMaker = (change: number) => readonly number[];

/** The lazy tapes whose `rows` nobody has read yet. */
const rowMakers = new WeakMap<Tape, RowMaker>();

export function blankTape(): Tape {
  return { length: 0, starts: [], rows: [] };
}

/**
 * A tape whose rows are made one at a time, as they are played: a million arrays take seconds and hundreds of megabytes
 * to build. Reading `rows` builds them all, and from then on it is an ordinary tape.
 */
export function lazyTape(length: number, starts: number[], makeRow: RowMaker): Tape {
  const changes = starts.length;
  let rows: Tape['rows'] | undefined;
  let last = { change: -1, row: AT_REST };
  const tape: Tape = {
    length,
    starts,
    get rows(): Tape['rows'] {
      rowMakers.delete(tape);
      rows ??= Array.from({ length: changes }, (_, change) => makeRow(change));
      return rows;
    },
  };
  rowMakers.set(tape, (change) => {
    if (change !== last.change) last = { change, row: makeRow(change) };
    return last.row;
  });
  return tape;
}

/** `tape.rows[change]`, without building the other rows of a lazy tape. */
export function rowOfChange(tape: Tape, change: number): readonly number[] {
  return rowMakers.get(tape)?.(change) ?? tape.rows[change] ?? AT_REST;
}

export function sameRow(a: readonly number[], b: readonly number[]): boolean {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  return longer.every((code, lane) => code === (shorter[lane] ?? 0));
}

/** How many changes come within the first `ticks` ticks. */
function changesWithin(tape: Tape, ticks: number): number {
  let low = 0;
  let high = tape.starts.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tape.starts[middle] as number) < ticks) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The row for tick number `tick`, counted from 1. While nothing changes it is the very same array. */
export function rowAt(tape: Tape, tick: number): readonly number[] {
  const changes = changesWithin(tape, tick);
  return changes === 0 ? AT_REST : rowOfChange(tape, changes - 1);
}

export function appendRow(tape: Tape, row: readonly number[]): void {
  if (!sameRow(row, tape.rows.at(-1) ?? AT_REST)) {
    tape.starts.push(tape.length);
    tape.rows.push(row);
  }
  tape.length++;
}

/** A copy of the first `length` ticks. */
export function cutTape(tape: Tape, length: number): Tape {
  const changes = changesWithin(tape, length);
  const starts = tape.starts.slice(0, changes);
  const makeRow = rowMakers.get(tape);
  return makeRow ? lazyTape(length, starts, makeRow) : { length, starts, rows: tape.rows.slice(0, changes) };
}

/** A tape for other channels, matched by name. One that is new, or now of another kind, is at rest throughout. */
export function relaid(
  tape: Tape,
  from: { readonly channels: Channels; readonly players: number },
  to: Channels,
): Tape {
  const recorded = Object.keys(from.channels);
  const sources = Array.from({ length: from.players }).flatMap((_, player) =>
    Object.keys(to).map((name) =>
      from.channels[name] === to[name] ? player * recorded.length + recorded.indexOf(name) : -1,
    ),
  );
  const isUnchanged =
    sources.length === from.players * recorded.length && sources.every((source, lane) => source === lane);
  if (isUnchanged) return tape;
  const copy = cutTape(tape, tape.length);
  return lazyTape(copy.length, [...copy.starts], (change) => {
    const row = rowOfChange(copy, change);
    return sources.map((source) => row[source] ?? 0);
  });
}
