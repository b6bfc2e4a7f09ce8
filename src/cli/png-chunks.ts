// pngjs rejects errors that browsers ignore, and it does not notice missing rows. So it is given a tidy copy of the
// file, with only the chunks that make the picture.
import { crc32, deflateSync, inflateRawSync } from 'node:zlib';

const SIGNATURE_LENGTH = 8;
const INDEXED = 3;
/** By colour type: grey, colour, indexed, grey with alpha, colour with alpha. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** The first column, first row, column step and row step of each pass of an interlaced picture. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;
/** Bytes after the last row that are passed over. The limit stops a small file from unpacking into a huge one. */
const MOST_SPARE = 1024 * 1024;

interface Chunks {
  IHDR?: Buffer;
  PLTE?: Buffer;
  tRNS?: Buffer;
  readonly IDAT: Buffer[];
}

/** Reads up to the last pixel. A chunk whose type begins in lower case is optional, and is dropped if it is damaged. */
function readChunks(bytes: Buffer): Chunks {
  const chunks: Chunks = { IDAT: [] };
  for (let at = SIGNATURE_LENGTH; at + 12 <= bytes.length; ) {
    const type = bytes.toString('latin1', at + 4, at + 8);
    const end = at + 8 + bytes.readUInt32BE(at);
    if (end + 4 > bytes.length || (chunks.IDAT.length > 0 && type !== 'IDAT')) break;
    const data = bytes.subarray(at + 8, end);
    const isWhole = crc32(bytes.subarray(at + 4, end)) === bytes.readUInt32BE(end);
    if (!isWhole && /^[A-Z]/.test(type)) throw new Error(`The ${type} chunk is damaged.`);
    if (type === 'IDAT') chunks.IDAT.push(data);
    else if (isWhole && (type === 'IHDR' || type === 'PLTE' || type === 'tRNS')) chunks[type] ??= data;
    at = end + 4;
  }
  return chunks;
}

/** The length of all rows, each with its filter byte. */
function lengthOfRows(header: Buffer): number {
  const bits = header.readUInt8(8) * (CHANNELS[header.readUInt8(9)] ?? 0);
  const passes = header.readUInt8(12) === 1 ? PASSES : ([[0, 0, 1, 1]] as const);
  return passes.reduce((sum, [x, y, across, down]) => {
    const columns = Math.ceil((header.readUInt32BE(0) - x) / across);
    const rows = Math.ceil((header.readUInt32BE(4) - y) / down);
    return columns > 0 ? sum + rows * (1 + Math.ceil((columns * bits) / 8)) : sum;
  }, 0);
}

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** Throws if any of the picture itself is missing or damaged. */
export function tidyPng(bytes: Buffer): Buffer {
  const { IHDR, PLTE, tRNS, IDAT } = readChunks(bytes);
  if (!IHDR) throw new Error('There is no header.');
  const length = lengthOfRows(IHDR);
  // Browsers skip the zlib checksum too. The chunks' own have been checked.
  const rows = inflateRawSync(Buffer.concat(IDAT).subarray(2), { maxOutputLength: length + MOST_SPARE });
  if (length === 0 || rows.length < length) throw new Error('Rows are missing.');

  const colourType = IHDR.readUInt8(9);
  const isIndexed = colourType === INDEXED;
  // An alpha for each colour of a palette, or else the one grey or colour that is clear.
  const alpha = isIndexed ? tRNS?.subarray(0, (PLTE?.length ?? 0) / 3) : tRNS;
  const hasAlpha = alpha && (isIndexed || (colourType < INDEXED && alpha.length >= 2 * (colourType + 1)));
  return Buffer.concat([
    bytes.subarray(0, SIGNATURE_LENGTH),
    chunk('IHDR', IHDR),
    ...(isIndexed && PLTE ? [chunk('PLTE', PLTE)] : []),
    ...(hasAlpha ? [chunk('tRNS', alpha)] : []),
    chunk('IDAT', deflateSync(rows.subarray(0, length), { level: 0 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
