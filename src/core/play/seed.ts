import { DataError, quote } from '../errors.ts';

export const LARGEST_SEED = 0xffffffff;

/** Reads a seed that a person typed. */
export function parseSeed(text: string): number {
  return checkedSeed(/^\d+$/.test(text.trim()) ? Number(text) : Number.NaN, text);
}

export function checkedSeed(seed: number, written: string = String(seed)): number {
  if (Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED) return seed;
  throw new DataError(
    'badSeed',
    `The seed ${quote(written)} is not valid. Use a whole number from 0 to ${LARGEST_SEED}.`,
  );
}
