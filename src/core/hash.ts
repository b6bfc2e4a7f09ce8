// Stored replays depend on every bit of these hashes: they seed the random streams and make the check values.

const bytes = new DataView(new ArrayBuffer(8));

/** Folds a 32-bit word into a hash, so that each bit of either affects every bit of the result. */
export function hashWord(hash: number, word: number): number {
  let mixed = (hash ^ word) + 0x9e3779b9;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/**
 * Folds in all 64 bits of a number. The two zeros count as one, and so do all NaNs, whose bits vary between JavaScript
 * engines.
 */
export function hashNumber(hash: number, value: number): number {
  if (Number.isNaN(value)) return hashWord(hash, -1);
  bytes.setFloat64(0, value + 0);
  return hashWord(hashWord(hash, bytes.getUint32(0)), bytes.getUint32(4));
}

export function hashText(hash: number, text: string): number {
  let result = hashWord(hash, text.length);
  for (let index = 0; index < text.length; index++) result = hashWord(result, text.charCodeAt(index));
  return result;
}
