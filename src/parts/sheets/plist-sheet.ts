// The Cocos2d property list, in its formats 1 to 3.
import { GameError, rect } from 'oraksil';
import * as v from 'valibot';
import { quote } from '../../core/errors.ts';
import type { XmlTag } from '../xml.ts';
import { numberList, pixelCount, readFields } from './fields.ts';
import type { SheetFrame, SpriteSheet } from './sheet.ts';

/** A <dict> holds a <key> and then its value, again and again. */
function entriesOf(dict: XmlTag | undefined): Map<string, XmlTag> {
  const children = dict?.children ?? [];
  return new Map(
    children.flatMap((key, at) => {
      const value = children[at + 1];
      return key.name === 'key' && value ? [[key.text, value]] : [];
    }),
  );
}

/** Format 3 can give one frame several names, so this gives a frame for each. */
function framesReader(): (entry: [name: string, dict: XmlTag]) => SheetFrame[] {
  const shift = v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.finite('it must be a number'));
  const schema = v.object({
    frame: numberList(pixelCount(), pixelCount(), pixelCount(), pixelCount()),
    offset: v.optional(numberList(shift, shift), '{0,0}'),
    sourceSize: v.optional(numberList(pixelCount(), pixelCount())),
  });
  return ([name, dict]) => {
    const entries = entriesOf(dict);
    const either = (older: string, newer: string): XmlTag | undefined => entries.get(newer) ?? entries.get(older);
    if (!either('frame', 'textureRect')) {
      throw new GameError(
        'This property list is for UIKit, or in the oldest Cocos2d form. Export the sheet as JSON Hash.',
      );
    }
    const { frame, offset, sourceSize } = readFields(
      schema,
      {
        frame: either('frame', 'textureRect')?.text,
        offset: either('offset', 'spriteOffset')?.text,
        sourceSize: either('sourceSize', 'spriteSourceSize')?.text,
      },
      `The frame ${quote(name)}`,
    );
    const [x, y, w, h] = frame;
    const [width, height] = sourceSize ?? [w, h];
    const rotated = either('rotated', 'textureRotated')?.name === 'true';
    const placed = {
      area: rotated ? rect(x, y, h, w) : rect(x, y, w, h),
      rotated,
      size: { width, height },
      // The file's offset is from centre to centre, and its y points up.
      offset: { x: Math.floor((width - w) / 2 + offset[0]), y: Math.floor((height - h) / 2 - offset[1]) },
    };
    const aliases = entries.get('aliases')?.children.map(({ text }) => text) ?? [];
    return [name, ...aliases].map((each) => ({ name: each, ...placed }));
  };
}

export function readPlistSheet(root: XmlTag): SpriteSheet {
  const top = entriesOf(root.children[0]);
  if (!top.has('frames'))
    throw new GameError('This property list is not a Cocos2d sprite sheet. Export the sheet as JSON Hash.');
  const frames = [...entriesOf(top.get('frames'))].flatMap(framesReader());
  return { image: entriesOf(top.get('metadata')).get('textureFileName')?.text ?? '', scale: 1, frames, tags: [] };
}
