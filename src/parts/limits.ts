import { strToU8 } from 'fflate';

/** The deepest that elements, brackets, repeats and calls may nest. */
export const DEEPEST = 64;

/** Whether text takes more than this many bytes as UTF-8. */
export function isLongerThan(text: string, bytes: number): boolean {
  return text.length > bytes || strToU8(text).length > bytes;
}
