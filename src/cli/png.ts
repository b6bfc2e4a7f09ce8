import { open, stat } from 'node:fs/promises';
import { GameError } from 'oraksil';
import { PNG } from 'pngjs';
import { LONGEST_SIDE } from '../parts/sheets/sheet.ts';
import { readBytes } from './files.ts';
import { tidyPng } from './png-chunks.ts';

const LARGEST_PNG = 100 * 1024 * 1024;
/** Where a PNG's header gives its width and its height. */
const SIDE_OFFSETS = [16, 20];
const HEADER_LENGTH = 24;
const SAVE_AS_PNG = 'Open it in an image editor, and save it as a PNG.';

/** How other pictures begin, in hexadecimal, with what they are and what to do. */
const OTHER_PICTURES: readonly (readonly [RegExp, string, string?])[] = [
  [/^ffd8ff/, 'a JPEG'],
  [/^474946383[79]61/, 'a GIF'],
  [/^52494646.{8}57454250/, 'a WebP picture'],
  [/^424d.{8}00000000/, 'a BMP'],
  [/^.{8}6674797061766966/, 'an AVIF picture'],
  [/^384250530001/, 'a Photoshop file'],
  [/^.{8}e0a5..00/, "Aseprite's own file", 'Use File > Export Sprite Sheet, with JSON Data ticked.'],
];

const isPng = (header: Buffer): boolean => header.toString('latin1', 0, 4) === '\x89PNG';
const otherPicture = (header: Buffer): (typeof OTHER_PICTURES)[number] | undefined =>
  OTHER_PICTURES.find(([signature]) => signature.test(header.toString('hex', 0, HEADER_LENGTH)));

/** Whether a file holds a picture, whatever its name. Whoever reads the file next says why it cannot be opened. */
export async function isPicture(path: string): Promise<boolean> {
  try {
    if (!(await stat(path)).isFile()) return false;
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(HEADER_LENGTH)).finally(() => file.close());
    return isPng(buffer) || otherPicture(buffer) !== undefined || /\.png$/i.test(path);
  } catch {
    return false;
  }
}

/** Any kind of PNG, as eight bits each of red, green, blue and alpha. `name` begins a message. */
export function decodePng(bytes: Buffer, name: string): PNG {
  if (!isPng(bytes)) {
    const [, kind, advice = SAVE_AS_PNG] = otherPicture(bytes) ?? [];
    throw new GameError(`${name} is ${kind ? `${kind}, ` : ''}not a PNG. ${advice}`);
  }
  const damaged = new GameError(`${name} is a damaged or cut-off PNG. Save it again.`);
  if (bytes.length < HEADER_LENGTH || bytes.toString('latin1', 12, 16) !== 'IHDR') throw damaged;
  const sides = SIDE_OFFSETS.map((offset) => bytes.readUInt32BE(offset));
  if (sides.some((side) => side > LONGEST_SIDE)) {
    throw new GameError(`${name} is ${sides.join('×')}, and the limit is ${LONGEST_SIDE} a side. Split it up.`);
  }
  try {
    return PNG.sync.read(tidyPng(bytes), { checkCRC: false });
  } catch {
    throw damaged;
  }
}

export async function readPng(path: string): Promise<PNG> {
  return decodePng(Buffer.from(await readBytes(path, LARGEST_PNG)), path);
}
