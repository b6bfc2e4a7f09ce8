// The Starling and Sparrow atlas, which Kenney's packs use too, and TexturePacker's generic XML.
import { GameError, rect } from 'oraksil';
import * as v from 'valibot';
import { readXml, type XmlTag } from '../xml.ts';
import { pixelCount, readFields } from './fields.ts';
import { readPlistSheet } from './plist-sheet.ts';
import { LONGEST_SIDE, type SheetFrame, type SpriteSheet } from './sheet.ts';

function subTextureReader(): (element: XmlTag) => SheetFrame {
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
  return ({ attributes, location }) => {
    const { name, x, y, width, height, frameX, frameY, frameWidth, frameHeight, ...rest } = readFields(
      schema,
      attributes,
      location,
    );
    const rotated = rest.rotated === 'true';
    const size = { width: frameWidth || (rotated ? height : width), height: frameHeight || (rotated ? width : height) };
    return { name, area: rect(x, y, width, height), rotated, size, offset: { x: 0 - frameX, y: 0 - frameY } };
  };
}

/** `w` and `h` are as the sprite lies in the image or, with `isUpright`, as it stands. */
function spriteReader(isUpright: boolean): (element: XmlTag) => SheetFrame {
  const [needed, optional] = [pixelCount(), v.optional(pixelCount(), 0)];
  const schema = v.object({
    n: v.string(),
    x: needed,
    y: needed,
    w: needed,
    h: needed,
    oX: optional,
    oY: optional,
    oW: optional,
    oH: optional,
    r: v.optional(v.picklist(['y', 'n'])),
  });
  return ({ attributes, location }) => {
    const { n, x, y, w, h, oX, oY, oW, oH, r } = readFields(schema, attributes, location);
    const rotated = r === 'y';
    const area = rotated && isUpright ? rect(x, y, h, w) : rect(x, y, w, h);
    const size = { width: oW || area[rotated ? 'height' : 'width'], height: oH || area[rotated ? 'width' : 'height'] };
    return { name: n, area, rotated, size, offset: { x: oX, y: oY } };
  };
}

export function readXmlSheet(text: string): SpriteSheet {
  const root = readXml(text);
  if (root.name === 'plist') return readPlistSheet(root);
  if (root.name !== 'TextureAtlas')
    throw new GameError(`${root.location} should be a <TextureAtlas>. Export the sheet as Starling XML.`);
  const readSubTexture = subTextureReader();
  const readSprite = spriteReader(text.includes('free-tex-packer'));
  const frames = root.children.flatMap((child) => {
    if (child.name === 'SubTexture') return [readSubTexture(child)];
    return child.name === 'sprite' ? [readSprite(child)] : [];
  });
  return { image: root.attributes.imagePath ?? '', scale: 1, frames, tags: [] };
}
