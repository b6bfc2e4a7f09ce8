import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { openMap } from '../../src/cli/maps/open.ts';
import { drawLevel, pictureArea } from '../../src/cli/maps/picture.ts';
import { packMap } from '../../src/parts/maps/pack.ts';
import { useOutputPage } from '../support/output.ts';

if (!process.env.CORPUS_DIR) throw new Error('Set CORPUS_DIR to the folder that holds maps/.');
const folder = join(process.env.CORPUS_DIR, 'maps');
const entries = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')).filter(({ picture }) => picture);
const output = useOutputPage();

/** Runs in the page. Draws a level on black, without the parallax and the background that `--picture` leaves out. */
async function drawInPage([packed, name, area]) {
  const level = unpackMap(packed).find((each) => each.name === name);
  const still = Object.entries(level.layers).map(([key, layer]) => [
    key,
    { ...layer, parallax: { x: 1, y: 1 }, visible: layer.visible && key !== 'background image' },
  ]);
  const draw = (screen) => {
    screen.camera(area);
    drawMap(screen, { ...level, layers: Object.fromEntries(still) });
  };
  return (await drawn({ width: area.width, height: area.height }, {}, draw))().toPng();
}

test('a game draws what --picture draws', async () => {
  const { page } = await output.open('', await output.profile({}));
  const wrong = {};
  for (const entry of entries) {
    const { editor, levels } = await openMap(join(folder, entry.file));
    const level = levels.find(({ name }) => name === (entry.level ?? name));
    const { x, y, width, height } = pictureArea(editor, level);
    const png = await page.evaluate(drawInPage, [packMap([level]), level.name, { x, y, width, height }]);
    const { data: shown } = PNG.sync.read(Buffer.from(png, 'base64'));
    const { data } = drawLevel(editor, level);
    expect(shown).toHaveLength(data.length);
    let count = 0;
    for (let at = 0; at < data.length; at++) {
      if (at % 4 < 3 && Math.abs(shown[at] - (data[at] * data[at | 3]) / 255) > 3) count++;
    }
    if (count > 0) wrong[`${entry.file} ${level.name}`] = count;
  }
  expect([entries.length > 0, wrong]).toEqual([true, {}]);
});
