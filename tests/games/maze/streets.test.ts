import { expect, test } from 'vitest';
import { art } from '../../../src/games/maze/art/index.ts';
import { streetOf } from '../../../src/games/maze/draw/streets.ts';
import { STREET_COUNT } from '../../../src/games/maze/sizes.ts';

const STREETS = Array.from({ length: STREET_COUNT }, (_, street) => street);

/** The mean red, green and blue of a picture's solid pixels, from 0 to 255, as drawn with a tint. */
function meanColour({ data }, tint = 0xffffff) {
  const solid = [...data].filter((pixel) => pixel !== 0);
  const mean = (shift) => solid.reduce((sum, pixel) => sum + ((pixel >> shift) & 255), 0) / solid.length;
  return [16, 8, 0].map((shift) => (mean(shift) * ((tint >> shift) & 255)) / 255);
}

const grey = ([red, green, blue]) => 0.299 * red + 0.587 * green + 0.114 * blue;
const roofOf = (street) => meanColour(art.stallAlong[street], streetOf(street).stallTint);

test('each street has pictures of its own, and roofs of another colour than any other', () => {
  for (const frames of [art.paving, art.weather, art.lantern, art.corner]) expect(frames).toHaveLength(STREET_COUNT);
  for (const street of STREETS) {
    for (const other of STREETS.slice(0, street)) {
      expect(Math.hypot(...roofOf(street).map((value, index) => value - roofOf(other)[index]))).toBeGreaterThan(25);
    }
  }
});

test.each(STREETS)(
  'in grey, the roofs of street %i stand out from the ground, and are far darker than the cat',
  (street) => {
    const ground = meanColour({ data: [streetOf(street).ground] });
    expect(grey(roofOf(street))).toBeGreaterThan(2 * grey(ground));
    expect(grey(roofOf(street))).toBeLessThan(grey(meanColour(art.catSide[0])) / 1.8);
  },
);
