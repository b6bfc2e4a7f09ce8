import { base64 } from '@scure/base';
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { GameError } from 'oraksil';
import { quote } from '../../../core/errors.ts';
import type { Chunk, TiledLayer } from './schema.ts';

/** Deflate grows at most about a thousand times, so a slice of this many bytes gives no more than 16 MB. */
const SLICE = 16 * 1024;
/** Real data gives some output long before this many bytes have gone in. */
const LONGEST_IDLE = 1024 * 1024;
/** The window, in bytes, that every Zstandard reader should accept. */
const USUAL_WINDOW = 8 * 1024 * 1024;

function wrongCount(found: 'more' | 'fewer', count: number): GameError {
  return new GameError(`It has ${found} tiles than the ${count} that its size needs. Save the map again in Tiled.`);
}

function zstdStream(size: number, take: (part: Uint8Array) => void): Decompress {
  const stream = new Decompress((part) => {
    // fzstd copies its whole window after each block, and a few bytes can ask for a window of 2 GB.
    if (Reflect.get(stream, 's')?.w?.length > Math.max(2 * size, USUAL_WINDOW)) throw new RangeError('window');
    take(part);
  });
  return stream;
}

/** Stops as soon as there is more than the layer has room for. */
function inflate(packed: Uint8Array, compression: TiledLayer['compression'], count: number): Uint8Array {
  const bytes = new Uint8Array(4 * count);
  let filled = 0;
  let idle = 0;
  const take = (part: Uint8Array): void => {
    if (filled + part.length > bytes.length) throw wrongCount('more', count);
    if (part.length > 0) idle = 0;
    bytes.set(part, filled);
    filled += part.length;
  };
  const stream =
    compression === 'zstd' ? zstdStream(bytes.length, take) : new (compression === 'gzip' ? Gunzip : Unzlib)(take);
  for (let at = 0; at < packed.length && idle < LONGEST_IDLE; at += SLICE) {
    idle += SLICE;
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  }
  return bytes.subarray(0, filled);
}

function fromBase64(text: string, compression: TiledLayer['compression'], count: number): Uint32Array {
  let bytes: Uint8Array;
  try {
    bytes = base64.decode(text.replace(/\s+/g, ''));
    if (compression) bytes = inflate(bytes, compression, count);
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw new GameError(`Its tiles are damaged ${compression || 'base64'} data. Save the map again in Tiled.`);
  }
  if (bytes.length !== 4 * count) throw wrongCount(bytes.length > 4 * count ? 'more' : 'fewer', count);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const tiles = new Uint32Array(count);
  for (let index = 0; index < count; index++) tiles[index] = view.getUint32(4 * index, true);
  return tiles;
}

function* csvFields(text: string): Generator<string> {
  for (const [field] of text.matchAll(/[^\s,]+/g)) yield field;
}

function fromNumbers(numbers: Iterable<unknown>, count: number): Uint32Array {
  const tiles = new Uint32Array(count);
  let filled = 0;
  for (const written of numbers) {
    const tile = typeof written === 'string' ? Number(written) : written;
    if (typeof tile !== 'number' || tile >>> 0 !== tile) {
      const shown = quote(typeof written === 'object' ? 'a list or a table' : String(written));
      throw new GameError(`Tile ${filled + 1} is ${shown}, which is not a tile's id. Save the map again in Tiled.`);
    }
    if (filled === count) throw wrongCount('more', count);
    tiles[filled++] = tile;
  }
  if (filled < count) throw wrongCount('fewer', count);
  return tiles;
}

/** The tiles of a chunk, row by row. Count them against the limit first. */
export function decodeTiles({ data, width, height }: Chunk, { encoding, compression }: TiledLayer): Uint32Array {
  if (typeof data !== 'string') return fromNumbers(data, width * height);
  return encoding === 'csv'
    ? fromNumbers(csvFields(data), width * height)
    : fromBase64(data, compression, width * height);
}
