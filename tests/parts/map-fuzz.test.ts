import { GameError, rect, seededRandom } from 'oraksil';
import { unpackMap } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { mapModule } from '../../src/parts/maps/module.ts';
import { packMap } from '../../src/parts/maps/pack.ts';
import { visitVisibleTiles } from '../../src/parts/maps/visible-tiles.ts';
import { LDTK, readFiles, TMJ, TMX } from '../support/maps.ts';

const ODD = [
  '-1',
  '0',
  '3',
  '0.5',
  '1e999',
  '99999',
  '4294967296',
  '""',
  '"x"',
  '"__proto__"',
  'null',
  'true',
  '[]',
  '[[]]',
  '{}',
];

/** Replaces one name or value. */
function damage(text, random) {
  const parts = [...text.matchAll(/"[^"]*"|-?[\d.]+|true|\[[^[\]]*\]/g)];
  const { index, 0: part } = random.pick(parts);
  const odd = random.pick(ODD);
  const isAttribute = text.startsWith('<') && part.startsWith('"') && !odd.startsWith('"');
  return text.slice(0, index) + (isAttribute ? `"${odd}"` : odd) + text.slice(index + part.length);
}

function contents(levels) {
  const drawn = [];
  for (const layer of levels.flatMap(({ layers }) => Object.values(layers))) {
    visitVisibleTiles(layer, rect(-64, -64, 128, 128), 0, ({ pixels, ...tile }) =>
      drawn.push([tile, pixels.data.join()]),
    );
  }
  return JSON.parse(
    JSON.stringify([levels, drawn], (key, value) => (key === 'shapes' && value ? { ...value } : value)),
  );
}

test.each([
  ['TMX', TMX],
  ["Tiled's JSON", JSON.stringify(TMJ)],
  ['LDtk', JSON.stringify(LDTK)],
])('damaged %s is refused in words, or is read, drawn and packed whole', async (_, text) => {
  const random = seededRandom(14);
  let refused = 0;
  for (let round = 0; round < 300; round++) {
    const damaged = damage(text, random);
    const project = await readFiles({ map: damaged }).catch((error) => error);
    if (project instanceof Error) {
      expect(project, damaged).toBeInstanceOf(GameError);
      refused++;
    } else {
      expect(contents(unpackMap(packMap(project.levels))), damaged).toEqual(contents(project.levels));
      expect(mapModule(project).lines.join()).not.toContain('undefined');
    }
  }
  expect([refused > 30, refused < 270]).toEqual([true, true]);
});
