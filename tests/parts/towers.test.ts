import { moveTowards, nearest, rect, turnTowards } from 'oraksil';
import {
  cellAt,
  cellBox,
  createCamera,
  createDrag,
  createMenu,
  flowField,
  followFlow,
  menuRows,
  panCamera,
  screenToWorld,
  stepDrag,
  stepMenu,
  textGrid,
  tileAt,
  wouldBlock,
  zoomCamera,
} from 'oraksil/parts';
import { expect, test } from 'vitest';

const tiles = textGrid(
  `
  ..#....
  ..#.##.
  ....#..`,
  { '#': 'solid' },
  16,
);
const GATE = { x: 8, y: 8 };
const HOME = { x: 85, y: 43 };
const box = (column, row) => cellBox(tiles, { column, row });

test('moveTowards covers its step, and stops on the goal', () => {
  const point = { x: 0, y: 0 };
  const steps = [1, 2, 3].map(() => [moveTowards(point, { x: 6, y: 8 }, 5), point.x, point.y]);
  expect(steps).toEqual([
    [false, 3, 4],
    [true, 6, 8],
    [true, 6, 8],
  ]);
});

test('turnTowards goes the shorter way, and ends on the goal exactly', () => {
  expect([turnTowards(170, -170, 5), turnTowards(10, 300, 5), turnTowards(178, -179.3, 5)]).toEqual([175, 5, -179.3]);
});

test('nearest takes the first of equals, and nothing out of range', () => {
  const group = [
    { x: 9, y: 0 },
    { x: 3, y: 4 },
    { x: -5, y: 0 },
  ];
  const origin = { x: 0, y: 0 };
  expect(nearest(origin, group)).toBe(group[1]);
  expect(nearest(origin, group, 5)).toBe(group[1]);
  expect(nearest(origin, group, 4.9)).toBeUndefined();
});

test.each([0.7, 5, 16, 23, 70, Infinity])(
  'at a speed of %d, a walker keeps out of walls and stops on the goal',
  (speed) => {
    for (const diagonal of [false, true]) {
      const field = flowField(tiles, HOME, { diagonal });
      const walker = { ...GATE };
      for (let tick = 0; tick < 400 && !followFlow(field, walker, speed); tick++) {
        expect(tileAt(tiles, cellAt(tiles, walker))).toBe(0);
      }
      expect(walker).toEqual(HOME);
      expect(followFlow(field, walker, speed)).toBe(true);
    }
  },
);

test('a walker covers its whole speed across several cells, and stays put when there is no way', () => {
  const walker = { x: 56, y: 8 };
  followFlow(flowField(tiles, HOME), walker, 40);
  expect(walker).toEqual({ x: 96, y: 8 });
  expect(followFlow(flowField(tiles, HOME, { obstacles: [box(6, 1)] }), walker, 5)).toBe(false);
  expect(walker).toEqual({ x: 96, y: 8 });
});

test.each([
  ['beside the way', box(1, 0), [], [], false],
  ['on the only way', box(2, 2), [], [], true],
  ['on the second of two ways', box(1, 0), [], [box(0, 1)], true],
  ['on the goal', box(5, 2), [], [], true],
  ['on a corner of the cell of a walker', rect(0, 0, 2, 2), [], [], true],
  ['that shuts in only a later walker', box(1, 2), [{ x: 8, y: 40 }], [], true],
])('wouldBlock judges a tower %s', (_, tower, others, obstacles, expected) => {
  const first = others.length > 0 ? { x: 56, y: 8 } : GATE;
  expect(wouldBlock(tiles, tower, [first, ...others], HOME, { obstacles })).toBe(expected);
});

test('a camera zooms about its anchor, pans in pixels of the screen, and keeps within its bounds', () => {
  const camera = createCamera({ width: 200, height: 100 });
  const [world, anchor] = [rect(0, 0, 400, 300), { x: 120, y: 40 }];
  zoomCamera(camera, 2, anchor, world);
  expect(screenToWorld(camera, anchor)).toEqual(anchor);
  panCamera(camera, { x: 20, y: -1000 }, world);
  expect(camera).toMatchObject({ x: 70, y: 0, zoom: 2 });
  zoomCamera(camera, 1, anchor, world);
  expect(camera).toMatchObject({ x: 10, y: 0, zoom: 1 });
  expect(() => zoomCamera(camera, 0, anchor)).toThrow('above 0, not 0');
});

test('a press that strays a little is a click, and one that strays further is a drag even if it comes back', () => {
  const drag = createDrag();
  const play = (...xs) =>
    xs
      .map((x) => stepDrag(drag, x === null ? null : { x, y: 0, pressed: true }))
      .map(({ move, click }) => click ?? move.x);
  expect(play(50, 56, null, null)).toEqual([0, 0, { x: 50, y: 0 }, 0]);
  expect(play(50, 54, 58, 59, 50, null)).toEqual([0, 0, 8, 1, -9, 0]);
  play(20);
  expect(stepDrag(drag, { x: 20, y: 0, pressed: false }).click).toEqual({ x: 20, y: 0 });
});

test('a disabled item is chosen by neither a button nor a click', () => {
  const boxes = menuRows(rect(0, 0, 100, 40), 2);
  const menu = createMenu();
  const disabled = [true, false];
  const click = (y) =>
    [true, false].map((pressed) => stepMenu(menu, boxes, { pointer: { x: 5, y, pressed }, disabled }))[1];
  expect(stepMenu(menu, boxes, { confirm: true, disabled })).toBeUndefined();
  expect([click(5), click(25)]).toEqual([undefined, 1]);
});
