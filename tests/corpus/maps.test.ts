import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tileDetails, unpackMap } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { openMap } from '../../src/cli/maps/open.ts';
import { drawLevel } from '../../src/cli/maps/picture.ts';
import { readPng } from '../../src/cli/png.ts';
import { packMap } from '../../src/parts/maps/pack.ts';

if (!process.env.CORPUS_DIR) throw new Error('Set CORPUS_DIR to the folder that holds maps/.');
const folder = join(process.env.CORPUS_DIR, 'maps');
const entries = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));

/** The box around the pixels that are not clear. */
function trimmed({ width, data }) {
  let [left, top, right, bottom] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, -1, -1];
  for (let index = 0; index < data.length / 4; index++) {
    if (data[4 * index + 3] === 0) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  return { left, top, size: [right - left + 1, bottom - top + 1] };
}

function expectSamePicture(drawn, expected) {
  const [a, b] = [trimmed(drawn), trimmed(expected)];
  expect(a.size).toEqual(b.size);
  let wrong = 0;
  for (let y = 0; y < a.size[1]; y++) {
    for (let x = 0; x < a.size[0]; x++) {
      const ours = 4 * ((a.top + y) * drawn.width + a.left + x);
      const theirs = 4 * ((b.top + y) * expected.width + b.left + x);
      const channels = expected.data[theirs + 3] === 0 ? [3] : [0, 1, 2, 3];
      if (channels.some((channel) => Math.abs(drawn.data[ours + channel] - expected.data[theirs + channel]) > 3))
        wrong++;
    }
  }
  expect(wrong).toBe(0);
}

/** An object as its editor stores it. */
function stored(editor, level, { id, name, type, x, y, width, height, pivot, tile, points }) {
  const origin = editor === 'LDtk' ? level : { x: 0, y: 0 };
  const place = {
    x: expect.closeTo(x + pivot.x * width - origin.x, 6),
    y: expect.closeTo(y + pivot.y * height - origin.y, 6),
  };
  if (editor === 'LDtk') return { type, ...place, pivot: [pivot.x, pivot.y], width, height };
  return { id: Number(id), name, type, ...place, width: points ? 0 : width, height: points ? 0 : height, gid: tile };
}

test.each(entries.map((entry) => [`${entry.file} ${entry.level ?? ''}`, entry]))('%s', async (_, entry) => {
  const opening = openMap(join(folder, entry.file));
  if (entry.orientation) return expect(opening).rejects.toThrow(entry.orientation);
  const { editor, levels } = await opening;
  // What a game gets has been through `oraksil import`.
  const level = unpackMap(packMap(levels)).find(({ name }) => name === (entry.level ?? name));
  const layers = level.layerOrder.map((key) => level.layers[key].objects ?? []);
  const objects = (editor === 'LDtk' ? layers.reverse() : layers).flat();
  // Tiled does not store the class that an object has from its tile.
  const classOf = ({ type, gid }) => type || (tileDetails(level, gid ?? 0)?.type ?? '');
  expect(entry.objects.map((object) => ({ ...object, type: classOf(object) }))).toEqual(
    objects.map((object) => stored(editor, level, object)),
  );
  if (entry.picture)
    expectSamePicture(drawLevel(editor, level), await readPng(join(folder, 'pictures', entry.picture)));
});
