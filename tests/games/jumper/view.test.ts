import { expect, test } from 'vitest';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { view } from '../../../src/games/jumper/arcade/view.ts';
import { art } from '../../../src/games/jumper/art/index.ts';
import { looks } from '../../../src/games/jumper/art/looks.ts';
import { poses } from '../../../src/games/jumper/poses.ts';
import { addMeteor, emptySky } from './setup.ts';

test('a look has every pose, in the same shape and in other colours', () => {
  const shapeOf = ({ data }) => Array.from(data, (pixel) => pixel !== 0);
  for (const look of Object.values(looks)) {
    expect(Object.keys(look)).toEqual(Object.keys(poses));
    for (const [pose, picture] of Object.entries(look)) {
      expect(shapeOf(picture)).toEqual(shapeOf(art[pose]));
      expect(picture.data).not.toEqual(art[pose].data);
    }
  }
});

test("a meteor's path is drawn behind the rabbit, and only until the meteor falls", () => {
  const run = emptySky();
  addMeteor(run, 240, -600, 4).warningTicksLeft = 1;
  const scene = new Scene(view);
  const layersWithPath = () =>
    Object.entries(scene.draw(run).layers).flatMap(([name, { commands }]) =>
      commands.some(({ pixels }) => pixels === art.path) ? [name] : [],
    );
  expect(layersWithPath()).toEqual(['play']);
  run.step({});
  expect(layersWithPath()).toEqual([]);
});
