import { join } from 'node:path';
import { pixels } from 'oraksil';
import { PNG } from 'pngjs';

/** Files as packers and editors wrote them. */
export const SHEETS = join(import.meta.dirname, '../fixtures/sheets');

/** A flag whose every side differs, with clear edges to be trimmed. */
export const FLAG = pixels('..... .rrg. .b... .....');
/** The flag, trimmed and turned clockwise, beside a yellow dot. */
export const IMAGE = pixels('bry .r. .g.');

export const FRAMES = {
  flag: {
    frame: { x: 0, y: 0, w: 3, h: 2 },
    rotated: true,
    spriteSourceSize: { x: 1, y: 1, w: 3, h: 2 },
    sourceSize: { w: 5, h: 4 },
    duration: 100,
  },
  점: { frame: { x: 2, y: 0, w: 1, h: 1 }, duration: 50 },
};

export const HASH = JSON.stringify(
  { frames: FRAMES, meta: { image: 'C:\\art\\깃발.png', frameTags: [{ name: 'wave', from: 0, to: 1 }] } },
  null,
  2,
);

export const XML = `<?xml version="1.0"?>
<TextureAtlas imagePath="깃발.png">
  <SubTexture name="flag" x="0" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="-1" frameWidth="5" frameHeight="4"/>
  <SubTexture name="점" x="2" y="0" width="1" height="1"/>
</TextureAtlas>`;

export function pngOf({ width, height, data }) {
  const png = new PNG({ width, height });
  for (const [index, pixel] of data.entries()) png.data.writeInt32BE((pixel << 8) | (pixel >>> 24), 4 * index);
  return PNG.sync.write(png);
}
