import { Mistake } from 'oraksil';
import * as v from 'valibot';
import { LONGEST_SIDE } from './sheet.ts';

/** A number of pixels, which some exporters write as text. */
export function pixelCount(least = 0): v.GenericSchema<number | string, number> {
  const message = `it must be a whole number from ${least} to ${LONGEST_SIDE}`;
  const written = v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(message))], message);
  return v.pipe(
    written,
    v.transform(Number),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(LONGEST_SIDE, message),
  );
}

/** Reads a part of a descriptor, or says which field of `place` is wrong. */
export function readFields<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, place: string): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = issue.input === undefined ? 'it is missing' : issue.message.slice(0, 120);
  throw new Mistake(
    `${place} has a bad ${v.getDotPath(issue)?.slice(0, 80) ?? 'form'}: ${cause}. Export the sheet again.`,
  );
}
