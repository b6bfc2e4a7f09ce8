import * as v from 'valibot';
import type { Claim } from '../../core/replay/replay.ts';

/** The last moment that a `Date` can hold. */
const LATEST_DATE = 8.64e15;

export const backupRunSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  /** When it was last saved, in milliseconds since 1970, by a clock that may have been wrong. */
  at: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LATEST_DATE)),
  /** Whether it waits to be resumed. */
  open: v.boolean(),
  replay: v.string(),
  /** Set on an open run whose seed was chosen, so that Retry plays that course again. */
  fixedSeed: v.optional(v.boolean()),
  /** Set on an open run that is a race: the replay, or the bare claim, that it is run against. */
  rival: v.optional(v.string()),
});

/** A run as a backup holds it. Its game, score and all else are in the replay, and nowhere twice. */
export type BackupRun = v.InferOutput<typeof backupRunSchema>;

/** The fields that this adds hold only in one browser, so they are never exported or imported. */
export const storedRunSchema = v.object({
  ...backupRunSchema.entries,
  /** Whether the replay plays out as it claims. Absent until it has been played here. */
  verified: v.optional(v.boolean()),
  /** Set while it waits to be sent to the shared boards. */
  unsent: v.optional(v.boolean()),
  /** Sorts runs from old to new in place of `at`, where that would sort them wrongly. */
  order: v.optional(v.pipe(v.number(), v.finite())),
});

export type StoredRun = v.InferOutput<typeof storedRunSchema>;

export interface SavedRun extends StoredRun {
  readonly claim: Claim;
}

export const progressSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export function orderOf({ order, at }: StoredRun): number {
  return order ?? at;
}

/** What a run's id shares with those of the runs that it was resumed from. */
export function originOf(id: string): string {
  return id.replace(/_.*/, '').slice(0, 40);
}

/** A new id, for a run of its own or for one that carries on from the run with the id `from`. */
export function newRunId(from?: string): string {
  const own = [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join('-');
  return from === undefined ? own : `${originOf(from)}_${own}`;
}
