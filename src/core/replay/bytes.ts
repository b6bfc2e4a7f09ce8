import { Refusal } from '../mistake.ts';

export function malformed(what: string): Refusal {
  return new Refusal('malformed', `This replay is damaged: ${what}. Ask for it to be saved and sent again.`);
}

/** Appends a whole number, seven bits to a byte, low bits first. The top bit of a byte says that more follow. */
export function writeNumber(bytes: number[], value: number): void {
  let rest = value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
  bytes.push(rest);
}

const LONGEST_NUMBER = 5;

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
    for (let place = 0, weight = 1; place < LONGEST_NUMBER; place++, weight *= 128) {
      const byte = this.bytes[this.offset++];
      if (byte === undefined) throw malformed('a section ends early');
      value += (byte % 128) * weight;
      if (byte < 128) return value;
    }
    throw malformed('a number is too long');
  }

  take(length: number): Uint8Array {
    if (length > this.left) throw malformed('a section ends early');
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }
}
