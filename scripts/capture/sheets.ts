import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { compose, type Pixels, type Placed, paint, resize } from 'oraksil';
import type { Art } from 'oraksil/browser';
import { PNG } from 'pngjs';

const SHEET = { width: 1500, height: 1100 };
const GAP = 10;
const LARGEST_ZOOM = 6;
/** Sprites are enlarged until they are about this long. */
const TARGET_LENGTH = 420;

function enlarged(picture: Pixels): Pixels {
  const zoom = Math.max(1, Math.min(LARGEST_ZOOM, Math.floor(TARGET_LENGTH / Math.max(picture.width, picture.height))));
  return resize(picture, { width: picture.width * zoom, height: picture.height * zoom });
}

export function savePng(path: string, { width, height, data }: Pixels): void {
  const png = new PNG({ width, height });
  for (const [index, pixel] of data.entries()) png.data.writeInt32BE((pixel << 8) | (pixel >>> 24), 4 * index);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, PNG.sync.write(png));
}

/** Saves every frame of the named sprites, enlarged, in reading order, on as many sheets as they need. */
export function saveSheets(art: Art, names: readonly string[], prefix: string): void {
  const sheets: { names: Set<string>; parts: Placed[] }[] = [];
  let [x, y, rowHeight] = [GAP, GAP, 0];
  for (const name of names) {
    for (const frame of [art[name] ?? []].flat().map(enlarged)) {
      if (x + frame.width > SHEET.width) [x, y, rowHeight] = [GAP, y + rowHeight + GAP, 0];
      if (sheets.length === 0 || y + frame.height > SHEET.height) {
        sheets.push({ names: new Set(), parts: [] });
        [x, y, rowHeight] = [GAP, GAP, 0];
      }
      sheets.at(-1)?.names.add(name);
      sheets.at(-1)?.parts.push([frame, x, y]);
      x += frame.width + GAP;
      rowHeight = Math.max(rowHeight, frame.height);
    }
  }
  for (const [index, sheet] of sheets.entries()) {
    const height = Math.max(...sheet.parts.map(([frame, , top]) => top + frame.height)) + GAP;
    // A grey that is not in the palette, so that every sprite stands out from it.
    const backdrop = paint(SHEET.width, height, () => 'x', { x: 0x6b6f78 });
    const path = `${prefix}-${index + 1}.png`;
    savePng(path, compose(backdrop, [[backdrop, 0, 0], ...sheet.parts]));
    console.log(`${path}  ${[...sheet.names].join(', ')}`);
  }
}
