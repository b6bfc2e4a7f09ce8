import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data = [], crcError = 0) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeInt32BE(crc32(whole.subarray(4, -4)) ^ crcError, whole.length - 4);
  return whole;
}

const png = (...parts) => Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...parts]);
/** Two pixels wide and two high, with a palette. */
const header = (interlace = 0) => chunk('IHDR', [0, 0, 0, 2, 0, 0, 0, 2, 8, 3, 0, 0, interlace]);
const rows = (...bytes) => chunk('IDAT', deflateSync(Buffer.from(bytes)));

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
export const PICTURE = [RED, BLUE, BLUE, RED].flat();
const PALETTE = chunk('PLTE', [255, 0, 0, 0, 0, 255]);
const PACKED = deflateSync(Buffer.from([0, 0, 1, 0, 1, 0]));
const PIXELS = chunk('IDAT', PACKED);
const END = chunk('IEND');
const START = [header(), PALETTE];

/** What browsers show whole: the defect, and a file of `PICTURE` that has it. */
export const UNTIDY_PNGS = [
  ['a byte after its end', png(...START, PIXELS, END, Buffer.of(0))],
  ['a second file after its end', png(...START, PIXELS, END, png(...START, PIXELS, END))],
  ['no end chunk', png(...START, PIXELS)],
  ['a bad checksum on its end chunk', png(...START, PIXELS, chunk('IEND', [], 1))],
  ['an unknown optional chunk', png(...START, chunk('prVt', [1, 2], 1), PIXELS, END)],
  ['a bad checksum on its gamma', png(header(), chunk('gAMA', [0, 0, 177, 143], 1), PALETTE, PIXELS, END)],
  ['an empty gamma', png(header(), chunk('gAMA'), PALETTE, PIXELS, END)],
  ['a bad checksum on its transparency', png(...START, chunk('tRNS', [0], 1), PIXELS, END)],
  ['more transparency than colours', png(...START, chunk('tRNS', [255, 255, 0]), PIXELS, END)],
  ['transparency after the pixels', png(...START, PIXELS, chunk('tRNS', [0]), END)],
  ['a bad zlib checksum', png(...START, chunk('IDAT', [...PACKED.subarray(0, -4), 0, 0, 0, 0]), END)],
  ['pixels in two chunks', png(...START, chunk('IDAT', PACKED.subarray(0, 5)), chunk('IDAT', PACKED.subarray(5)), END)],
  ['spare bytes after interlaced rows', png(header(1), PALETTE, rows(0, 0, 0, 1, 0, 1, 0, 0, 0), END)],
];

export const DAMAGED_PNGS = [
  ['a missing row', png(...START, rows(0, 0, 1), END)],
  ['a bad checksum on its pixels', png(...START, chunk('IDAT', PACKED, 1), END)],
  ['pixels that do not unpack', png(...START, chunk('IDAT', PACKED.subarray(0, 5)), END)],
  ['a colour that its palette lacks', png(...START, rows(0, 0, 1, 0, 1, 9), END)],
  ['no palette', png(header(), PIXELS, END)],
  ['rows that unpack to megabytes', png(header(1), PALETTE, chunk('IDAT', deflateSync(Buffer.alloc(9_000_000))), END)],
];
