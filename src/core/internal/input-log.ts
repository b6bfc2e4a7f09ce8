import type { Channels } from '../play/input.ts';

/**
 * The inputs of a run, kept as changes. A row holds one code for each slot, and a slot is one channel of one player.
 * Before the first change every slot is at rest.
 */
export interface InputLog {
  /** How many ticks have been recorded. */
  length: number;
  /** For each change, the number of ticks that came before it. Ascending. */
  readonly starts: number[];
  /** For each change, the row that holds from then on. */
  readonly rows: (readonly number[])[];
}

const AT_REST: readonly number[] = [];

type RowMaker = (change: number) => readonly number[];

/** The lazy logs whose `rows` nobody has read yet. */
const rowMakers = new WeakMap<InputLog, RowMaker>();

export function emptyInputLog(): InputLog {
  return { length: 0, starts: [], rows: [] };
}

/**
 * A log whose rows are made one at a time, as they are played: a million arrays take seconds and hundreds of megabytes
 * to build. Reading `rows` builds them all, and from then on it is an ordinary log.
 */
export function lazyInputLog(length: number, starts: number[], makeRow: RowMaker): InputLog {
  const changes = starts.length;
  let rows: InputLog['rows'] | undefined;
  let last = { change: -1, row: AT_REST };
  const log: InputLog = {
    length,
    starts,
    get rows(): InputLog['rows'] {
      rowMakers.delete(log);
      rows ??= Array.from({ length: changes }, (_, change) => makeRow(change));
      return rows;
    },
  };
  rowMakers.set(log, (change) => {
    if (change !== last.change) last = { change, row: makeRow(change) };
    return last.row;
  });
  return log;
}

/** `log.rows[change]`, without building the other rows of a lazy log. */
export function rowOfChange(log: InputLog, change: number): readonly number[] {
  return rowMakers.get(log)?.(change) ?? log.rows[change] ?? AT_REST;
}

export function isLazy(log: InputLog): boolean {
  return rowMakers.has(log);
}

export function sameRow(a: readonly number[], b: readonly number[]): boolean {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  return longer.every((code, slot) => code === (shorter[slot] ?? 0));
}

/** How many changes come within the first `ticks` ticks. */
export function changesWithin(log: InputLog, ticks: number): number {
  let low = 0;
  let high = log.starts.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((log.starts[middle] as number) < ticks) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The row for tick number `tick`, counted from 1. While nothing changes it is the very same array. */
export function rowAt(log: InputLog, tick: number): readonly number[] {
  const changes = changesWithin(log, tick);
  return changes === 0 ? AT_REST : rowOfChange(log, changes - 1);
}

export function appendRow(log: InputLog, row: readonly number[]): void {
  if (!sameRow(row, log.rows.at(-1) ?? AT_REST)) {
    log.starts.push(log.length);
    log.rows.push(row);
  }
  log.length++;
}

/** A copy of the first `length` ticks. */
export function cutInputLog(log: InputLog, length: number): InputLog {
  const changes = changesWithin(log, length);
  const starts = log.starts.slice(0, changes);
  const makeRow = rowMakers.get(log);
  return makeRow ? lazyInputLog(length, starts, makeRow) : { length, starts, rows: log.rows.slice(0, changes) };
}

/** A log for other channels, matched by name. One that is new, or now of another kind, is at rest throughout. */
export function remapChannels(
  log: InputLog,
  from: { readonly channels: Channels; readonly players: number },
  to: Channels,
): InputLog {
  const recorded = Object.keys(from.channels);
  const sources = Array.from({ length: from.players }).flatMap((_, player) =>
    Object.keys(to).map((name) =>
      from.channels[name] === to[name] ? player * recorded.length + recorded.indexOf(name) : -1,
    ),
  );
  const isUnchanged =
    sources.length === from.players * recorded.length && sources.every((source, slot) => source === slot);
  if (isUnchanged) return log;
  const copy = cutInputLog(log, log.length);
  return lazyInputLog(copy.length, [...copy.starts], (change) => {
    const row = rowOfChange(copy, change);
    return sources.map((source) => row[source] ?? 0);
  });
}
