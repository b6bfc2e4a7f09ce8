import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cutFrames, readSpriteSheet } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { readPng } from '../../src/cli/png.ts';
import { fromRgba } from '../../src/parts/sheets/packed.ts';

if (!process.env.CORPUS_DIR) throw new Error('Set CORPUS_DIR to the folder that holds atlas/ and bulletml/.');
const folder = join(process.env.CORPUS_DIR, 'atlas');
const read = (path) => readFileSync(join(folder, path), 'utf8');

test.each(Object.entries(JSON.parse(read('expected.json')).atlases))(
  '%s',
  async (path, { png, tags = [], animations = {}, ...expected }) => {
    const sheet = readSpriteSheet(read(path));
    const frames = sheet.frames.map(({ area, size, offset, anchor, ...rest }) => ({
      ...rest,
      rect: [area.x, area.y, area.width, area.height],
      size: [size.width, size.height],
      offset: [offset.x, offset.y],
      anchor: anchor && [anchor.x, anchor.y],
    }));
    expect({ image: sheet.image, scale: sheet.scale, frames }).toEqual(expected);

    const timed = sheet.tags
      .slice(0, tags.length)
      .map(({ durations, ...tag }) => ({ ...tag, ms: durations.reduce((a, b) => a + b) }));
    const named = sheet.tags
      .slice(tags.length)
      .map(({ name, order }) => [name, order.map((index) => frames[index].name)]);
    expect([timed, Object.fromEntries(named)]).toEqual([tags, animations]);

    if (!png) return;
    const { width, height, data } = await readPng(join(folder, dirname(path), png));
    const cut = cutFrames(sheet, fromRgba(width, height, data));
    expect(cut.map((frame) => [frame.width, frame.height, frame.data.some(Boolean)])).toEqual(
      frames.map(({ size }) => [...size, true]),
    );
  },
);
