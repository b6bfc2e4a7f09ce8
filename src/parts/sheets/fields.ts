import { GameError } from 'oraksil';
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

/** A number that is not negative, which may be written as text too. */
export function amount(): v.GenericSchema<number | string, number> {
  const message = 'it must be a number, 0 or more';
  return v.pipe(
    v.union([v.number(), v.string()], message),
    v.transform(Number),
    v.finite(message),
    v.minValue(0, message),
  );
}

/** Numbers in one text, such as "2, 21" or "{{2,21},{103,81}}". */
export function numberList<const Items extends v.GenericSchema<string | number, number>[]>(
  ...items: Items
): v.GenericSchema<string, v.InferOutput<v.StrictTupleSchema<Items, string>>> {
  return v.pipe(
    v.string(),
    v.transform((text): unknown => text.replace(/[{}]/g, '').split(',')),
    v.strictTuple(items, `it must be ${items.length} numbers`),
  );
}

/** Reads a part of a descriptor, or says which field of `location` is wrong. */
export function readFields<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, location: string): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = issue.input === undefined ? 'it is missing' : issue.message.slice(0, 120);
  throw new GameError(
    `${location} has a bad ${v.getDotPath(issue)?.slice(0, 80) ?? 'form'}: ${cause}. Export the sheet again.`,
  );
}
