// The Starling and Sparrow atlas, which Kenney's packs use too.
import { Mistake, rect } from 'oraksil';
import * as v from 'valibot';
import { readXml } from '../xml.ts';
import { pixelCount, readFields } from './fields.ts';
import { LONGEST_SIDE, type SpriteSheet } from './sheet.ts';

export function readXmlSheet(text: string): SpriteSheet {
  const root = readXml(text);
  if (root.name !== 'TextureAtlas')
    throw new Mistake(`${root.place} should be a <TextureAtlas>. Export the sheet as Starling XML.`);
  const schema = v.object({
    name: v.string(),
    x: pixelCount(),
    y: pixelCount(),
    width: pixelCount(),
    height: pixelCount(),
    rotated: v.optional(v.picklist(['true', 'false'])),
    frameX: v.optional(pixelCount(-LONGEST_SIDE), 0),
    frameY: v.optional(pixelCount(-LONGEST_SIDE), 0),
    frameWidth: v.optional(pixelCount(), 0),
    frameHeight: v.optional(pixelCount(), 0),
  });
  const frames = root.children
    .filter(({ name }) => name === 'SubTexture')
    .map(({ attributes, place }) => {
      const { name, x, y, width, height, frameX, frameY, frameWidth, frameHeight, ...rest } = readFields(
        schema,
        attributes,
        place,
      );
      const rotated = rest.rotated === 'true';
      const size = {
        width: frameWidth || (rotated ? height : width),
        height: frameHeight || (rotated ? width : height),
      };
      return { name, area: rect(x, y, width, height), rotated, size, offset: { x: 0 - frameX, y: 0 - frameY } };
    });
  return { image: root.attributes.imagePath ?? '', scale: 1, frames, tags: [] };
}
