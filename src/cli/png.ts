import { Mistake } from 'oraksil';
import { PNG } from 'pngjs';
import { LONGEST_SIDE } from '../parts/sheets/sheet.ts';
import { readBytes } from './files.ts';

const LARGEST_PNG = 100 * 1024 * 1024;
/** Where a PNG's header gives its width and its height. */
const SIDE_OFFSETS = [16, 20];

/** Any kind of PNG, as eight bits each of red, green, blue and alpha. */
export async function readPng(path: string): Promise<PNG> {
  const bytes = Buffer.from(await readBytes(path, LARGEST_PNG));
  if (bytes.length < 24 || bytes.toString('latin1', 1, 4) !== 'PNG')
    throw new Mistake(`${path} is not a PNG. Save the image as one.`);
  const sides = SIDE_OFFSETS.map((offset) => bytes.readUInt32BE(offset));
  if (sides.some((side) => side > LONGEST_SIDE)) {
    throw new Mistake(`${path} is ${sides.join('×')}, and the limit is ${LONGEST_SIDE} a side. Split it up.`);
  }
  try {
    return PNG.sync.read(bytes);
  } catch {
    throw new Mistake(`${path} is a damaged or cut-off PNG. Save it again.`);
  }
}
