import { DataError } from '../errors.ts';

export function malformed(what: string): DataError {
  return new DataError('malformed', `This replay is damaged: ${what}. Ask for it to be saved and sent again.`);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

const LONGEST_NUMBER = 5;

export class ByteWriter {
  private buffer = new Uint8Array(64);
  private length = 0;

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  /** Appends a whole number, seven bits to a byte, low bits first. The top bit of a byte says that more follow. */
  number(value: number): this {
    if (this.length + LONGEST_NUMBER > this.buffer.length) {
      const larger = new Uint8Array(2 * this.buffer.length);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.buffer[this.length++] = 128 + (rest % 128);
    this.buffer[this.length++] = rest;
    return this;
  }
}

export class ByteReader {
  private readonly bytes: Uint8Array;
  private offset = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get left(): number {
    return this.bytes.length - this.offset;
  }

  number(): number {
    let value = 0;
    for (let index = 0, weight = 1; index < LONGEST_NUMBER; index++, weight *= 128) {
      const byte = this.bytes[this.offset++];
      if (byte === undefined) throw malformed('a section ends early');
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
    throw malformed('a number is too long');
  }

  /** Passes over some bytes, and gives the offset of the first. */
  skip(length: number): number {
    if (length > this.left) throw malformed('a section ends early');
    this.offset += length;
    return this.offset - length;
  }
}
