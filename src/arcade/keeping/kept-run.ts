import * as v from 'valibot';
import type { Claim } from '../../core/replay/replay.ts';

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export const storedRunSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  /** When it was last saved, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(END_OF_TIME)),
  /** Whether it can be resumed. */
  open: v.boolean(),
  replay: v.string(),
});

/** A run as it is stored. Its game, score and all else are in the replay, and nowhere twice. */
export type StoredRun = v.InferOutput<typeof storedRunSchema>;

export interface KeptRun extends StoredRun {
  readonly claim: Claim;
}

export const progressSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export function storedPartOf({ id, at, open, replay }: StoredRun): StoredRun {
  return { id, at, open, replay };
}

export function newRunId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join('-');
}
