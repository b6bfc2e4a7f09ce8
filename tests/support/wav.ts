/** A tenth of a second at half of full level, at 8,000 samples a second. */
export const WAV = Buffer.concat([
  Buffer.from('524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000', 'hex'),
  Buffer.alloc(800, 192),
]);
