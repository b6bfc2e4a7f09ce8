// Fields of public types that only the library itself reads. They are not promised, and the reference leaves them out.
import type { HistoryMark } from './history.ts';
import type { InputLog } from './input-log.ts';

/** The state of each named random stream. */
export type SavedStreams = Readonly<Record<string, readonly number[]>>;

export interface SnapshotInternals {
  /** @internal */
  readonly streams: SavedStreams;
  /** @internal */
  readonly saveText?: string | undefined;
  /** @internal */
  readonly history: HistoryMark;
}

export interface ReplayInternals {
  /** @internal The inputs. The field keeps its released name, since plain data cannot have a second one. */
  readonly tape: InputLog;
}

export interface RandomInternals {
  /** @internal Stores `next()` in a typed array. V8 allocates when a function that it has not inlined returns a float. */
  drawInto(cells: Float64Array, index: number): void;
}

/** A run's save as it stands, in JSON. */
export interface SaveCell {
  text: string | undefined;
}

/** What a run adds to the setup and the tick, for `defineSave`. */
export interface SetupInternals {
  readonly saveCell: SaveCell;
}
