import { strToU8 } from 'fflate';
import { GameError } from '../errors.ts';

/** In bytes of JSON, as UTF-8. */
export const LARGEST_SAVE = 65_536;
/** Deeper than any real save, and shallow enough for the stack of every JavaScript engine. */
const DEEPEST_SAVE = 64;

function tooLarge(): GameError {
  return new GameError('The save is larger than the limit of 64 kB. Save only what has changed since the start.');
}

/** Throws at the first thing that JSON would lose or change. Every value takes a byte, so `room` bounds the work. */
function checkJson(value: unknown, path: string, depth: number, room: { left: number }): void {
  if (--room.left < 0) throw tooLarge();
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
  const isList = Array.isArray(value);
  const isPlainObject =
    typeof value === 'object' && (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype;
  if (!isList && !isPlainObject) {
    const kind = value === undefined || typeof value === 'number' ? value : `a ${Object(value).constructor?.name}`;
    throw new GameError(`A save must be plain JSON, but ${path} is ${kind}. Use numbers, text, arrays and objects.`);
  }
  if (depth > DEEPEST_SAVE) throw new GameError(`The save holds itself, or is more than ${DEEPEST_SAVE} levels deep.`);
  for (const [key, field] of isList ? value.entries() : Object.entries(value as object)) {
    // An optional field that is not set is left out, and reads back the same.
    if (isList || field !== undefined) checkJson(field, isList ? `${path}[${key}]` : `${path}.${key}`, depth + 1, room);
  }
}

/** A save as JSON. It throws for one that is too large, or that would not read back the same. */
export function saveText(save: unknown): string {
  if (typeof save !== 'object' || !save) throw new GameError('A save must be an object, such as { level: 2 }.');
  checkJson(save, 'save', 1, { left: LARGEST_SAVE });
  const text = JSON.stringify(save);
  if (text.length > LARGEST_SAVE || strToU8(text).length > LARGEST_SAVE) throw tooLarge();
  return text;
}

/** Whether something from outside can be a save. */
export function isSave(value: unknown): value is object {
  try {
    saveText(value);
    return true;
  } catch {
    return false;
  }
}
