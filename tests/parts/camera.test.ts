import { containsPoint, rect } from 'oraksil';
import { cameraBox, createCamera, followCamera, resetCamera, screenToWorld, worldToScreen } from 'oraksil/parts';
import { expect, test } from 'vitest';

const SCREEN = { width: 400, height: 200 };

function following(points, options) {
  const camera = createCamera(SCREEN);
  for (const point of points) followCamera(camera, point, options);
  return camera;
}

const along = (xs) => xs.map((x) => ({ x, y: 500 }));

test('it starts on its target, however slowly it follows, and does so again after a reset', () => {
  const camera = following(along([1000]), { speed: 0.1 });
  expect(camera).toMatchObject({ x: 800, y: 400 });
  followCamera(camera, { x: 1100, y: 500 }, { speed: 0.1 });
  expect(camera.x).toBe(810);
  resetCamera(camera);
  followCamera(camera, { x: 3000, y: 500 }, { speed: 0.1 });
  expect(camera.x).toBe(2800);
});

test('it stays still while the target is in the dead zone, and is then pushed by its edge', () => {
  const deadZone = { width: 60, height: 40 };
  expect([[1030, 970], [1050], [1050, 995]].map((xs) => following(along([1000, ...xs]), { deadZone }).x)).toEqual([
    800, 820, 820,
  ]);
});

test('it looks ahead the way that the target runs, and keeps that when the target stops', () => {
  const xs = Array.from({ length: 300 }, (_, tick) => 1000 - tick);
  const camera = following(along([...xs, 701, 701]), { lookAhead: { x: 50 } });
  expect([worldToScreen(camera, { x: 701, y: 500 }).x, camera.y]).toEqual([expect.closeTo(250, 2), 400]);
});

test('it shows nothing outside its bounds at any zoom, and centres bounds that are too small', () => {
  const bounds = rect(0, 450, 1000, 120);
  expect([1, 2].map((zoom) => cameraBox(following(along([990]), { bounds, zoom })))).toEqual([
    rect(600, 410, 400, 200),
    rect(800, 450, 200, 100),
  ]);
});

test('it zooms out to frame several targets, but no further than it may', () => {
  const options = { leastZoom: 0.25, margin: 50, deadZone: { width: 300, height: 100 } };
  const pair = along([0, 700]);
  const camera = following([along([0, 10]), pair], options);
  expect([camera.zoom, pair.every((point) => containsPoint(cameraBox(camera), point))]).toEqual([0.5, true]);
  expect(following([along([0, 9000])], options).zoom).toBe(0.25);
});

test('a pointer is turned into a point of the world, and back', () => {
  const camera = following(along([1000]), { zoom: 2 });
  expect(screenToWorld(camera, { x: 300, y: 100 })).toEqual({ x: 1050, y: 500 });
  expect(worldToScreen(camera, { x: 1050, y: 500 })).toEqual({ x: 300, y: 100 });
});
