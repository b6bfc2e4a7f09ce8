import { GameError } from 'oraksil';
import { quote } from '../../core/errors.ts';
import { isLongerThan } from '../limits.ts';
import { readJsonSheet } from './json-sheet.ts';
import { adviceOnFormat } from './other-formats.ts';
import type { SpriteSheet } from './sheet.ts';
import { looksLikeTextAtlas, readTextAtlas } from './text-atlas.ts';
import { readXmlSheet } from './xml-sheet.ts';

export const LARGEST_DESCRIPTOR: number = 10 * 1024 * 1024;

function readAnyForm(text: string): SpriteSheet {
  const trimmed = text.trim();
  if (trimmed.startsWith('<')) return readXmlSheet(text);
  if (looksLikeTextAtlas(text)) return readTextAtlas(text);
  if (/^[{[]/.test(trimmed)) return readJsonSheet(trimmed);
  if (text.includes('"frames"'))
    throw new GameError(
      `This sheet has text before its JSON: ${quote(trimmed)}. Remove all that is outside the braces.`,
    );
  throw new GameError('This is not JSON, XML or a libGDX atlas, so it is not a sprite sheet. Export it as JSON Hash.');
}

/**
 * Reads a sheet's JSON, XML, Cocos2d property list, or libGDX or Spine atlas. A bad one throws a `GameError` that says
 * where the problem is.
 */
export function readSpriteSheet(text: string): SpriteSheet {
  if (isLongerThan(text, LARGEST_DESCRIPTOR))
    throw new GameError('This descriptor is larger than 10 MB, the limit. Split the sheet.');
  try {
    const sheet = readAnyForm(text);
    if (sheet.frames.length === 0) throw new GameError('This sheet has no frames. Export it again, with its sprites.');
    return sheet;
  } catch (error) {
    const advice = adviceOnFormat(text);
    throw advice ? new GameError(advice) : error;
  }
}
