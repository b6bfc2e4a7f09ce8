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

export function blankTape(): Tape {
  return { length: 0, starts: [], rows: [] };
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
  return changes === 0 ? AT_REST : (tape.rows[changes - 1] as readonly number[]);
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
  return { length, starts: tape.starts.slice(0, changes), rows: tape.rows.slice(0, changes) };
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
  return isUnchanged ? tape : { ...tape, rows: tape.rows.map((row) => sources.map((source) => row[source] ?? 0)) };
}
