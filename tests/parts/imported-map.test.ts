// The parts, on a layer that came from Tiled through `oraksil import`.
import { bodyAt, cellAt, findObject, findPath, stepBody, tileAt, tileDetails } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { map } from '../../templates/platformer/assets/coast.ts';

const { ground } = map.layers;
const FEEL = { gravity: 0.3, jumpSpeed: 6, acceleration: 0.36, friction: -0.18, climbSpeed: 1.25 };
const classOf = (tile) => tileDetails(map, tile)?.type;
const bodyOn = (column, row) => bodyAt({ x: 16 * column + 8, y: 16 * row }, { width: 10, height: 19 });

/** The class of each floor in turn, with `air` where there was none. */
function floorsOf(body, ticks, intent) {
  const floors = Array.from({ length: ticks }, () => {
    const { floor } = stepBody(
      body,
      { steer: 0, jumpPressed: false, jumpHeld: false, ...intent },
      { tiles: ground },
      FEEL,
    );
    return floor ? classOf(floor.tile) : 'air';
  });
  return floors.filter((floor, index) => floor !== floors[index - 1]);
}

test("a body walks over an imported layer's slopes without leaving them", () => {
  const floors = floorsOf(bodyOn(12, 16), 140, { steer: 1 });
  expect(floors.join(' ')).toMatch(/^solid (gentleUpLow gentleUpHigh ){2}solid slopeDown solid$/);
});

test("a body stands on an imported layer's planks, drops through them, and climbs its ladders", () => {
  const body = bodyOn(36, 12);
  expect([floorsOf(body, 30), body.y]).toEqual([['air', 'oneWay'], 13 * 16]);
  expect([floorsOf(body, 30, { drop: true }), body.y]).toEqual([['air', 'solid'], 16 * 16]);
  const climber = bodyOn(47, 16);
  expect([floorsOf(climber, 90, { climb: -1 }).at(-1), climber.y]).toEqual(['ladder', 11 * 16]);
});

test("a path on an imported layer goes round the ground, and takes a cost by a tile's class", () => {
  const [start, goal] = [findObject(map, 'start'), findObject(map, 'goal')];
  const classesOn = (path) => new Set(path.map((point) => classOf(tileAt(ground, cellAt(ground, point)))));
  const path = findPath(ground, start, goal);
  expect(cellAt(ground, path.at(-1))).toEqual(cellAt(ground, goal));
  expect([...classesOn(path)].filter((name) => /solid|slope|gentle/.test(name))).toEqual([]);
  const water = { x: 31.5 * 16, y: 19.5 * 16 };
  expect(classesOn(findPath(ground, start, water))).toContain('hazard');
  expect(findPath(ground, start, water, { cost: (tile) => (classOf(tile) ? Infinity : 1) })).toBeUndefined();
});
