import { Mistake } from 'oraksil';
import { isLongerThan } from '../limits.ts';
import { readJsonSheet } from './json-sheet.ts';
import type { SpriteSheet } from './sheet.ts';
import { readXmlSheet } from './xml-sheet.ts';

export const LARGEST_DESCRIPTOR: number = 10 * 1024 * 1024;

/** Reads an Aseprite or TexturePacker JSON file, or an XML atlas. A bad one throws a `Mistake` that names the place. */
export function readSpriteSheet(text: string): SpriteSheet {
  if (isLongerThan(text, LARGEST_DESCRIPTOR))
    throw new Mistake('This descriptor is larger than 10 MB, the limit. Split the sheet.');
  const sheet = text.trimStart().startsWith('<') ? readXmlSheet(text) : readJsonSheet(text.trim());
  if (sheet.frames.length === 0) throw new Mistake('This sheet has no frames. Export it again, with its sprites.');
  return sheet;
}
