import { Run } from 'oraksil';
import { expect, test } from 'vitest';
import { Scene } from '../../src/browser/draw/scene.ts';
import { scaleFor } from '../../src/browser/renderer/fit.ts';
import { catcher, view } from '../support/catcher.ts';

const effects = {
  missed: { shake: 8, flash: 0xffffff, bursts: [{ count: 50, life: 20 }], label: (value) => `-${value}` },
};
const MISS = [{ name: 'missed', at: { x: 50, y: 50 }, value: 2 }];
const run = new Run(catcher);

test('an event shakes, flashes, bursts and is labelled, and all of it passes', () => {
  const scene = new Scene({ ...view, effects });
  scene.handleEvents(MISS);
  const { shake, layers } = scene.draw(run);
  expect([Math.hypot(shake.x, shake.y), layers['(flash)'].commands.length, layers.effects.commands.length]).toEqual([
    8, 1, 51,
  ]);
  expect(layers.effects.commands.at(-1).text).toBe('-2');
  for (let tick = 0; tick < 60; tick++) scene.handleEvents([]);
  expect([scene.draw(run).shake, layers['(flash)'].commands, layers.effects.commands]).toEqual([
    { x: 0, y: 0 },
    [],
    [],
  ]);
});

test.each([-40, 5, 5000])('a label stays on the screen when its event is at %i on both axes', (place) => {
  const scene = new Scene({ ...view, effects });
  scene.handleEvents([{ name: 'missed', at: { x: place, y: place }, value: 2 }]);
  const { x, y, scale } = scene.draw(run).layers.effects.commands.at(-1);
  const inside = [x > 0, x < catcher.size.width, y >= 0, y + 14 * scale <= catcher.size.height];
  expect(inside).toEqual([true, true, true, true]);
});

test('a label is hidden by a newer one that overlaps it, and not by one beside it', () => {
  const scene = new Scene({ ...view, effects });
  scene.handleEvents(
    [1, 2, 3].map((value) => ({ name: 'missed', at: { x: value === 2 ? 200 : 50 + value, y: 150 }, value })),
  );
  const labels = scene.draw(run).layers.effects.commands.flatMap(({ text }) => text ?? []);
  expect(labels.sort()).toEqual(['-2', '-3']);
});

test('reduced motion turns off shake and flashes, and keeps the rest', () => {
  const scene = new Scene({ ...view, effects });
  scene.handleEvents(MISS);
  const { shake, layers } = scene.draw(run, { reducedMotion: true });
  expect([Math.hypot(shake.x, shake.y), layers['(flash)'].commands.length, layers.effects.commands.length]).toEqual([
    0, 0, 51,
  ]);
});

test('an event on every tick flashes twice a second, and its particles stay bounded', () => {
  const scene = new Scene({ ...view, effects: { missed: { ...effects.missed, bursts: [{ count: 500 }] } } });
  const alphas = Array.from({ length: 60 }, () => {
    scene.handleEvents(MISS);
    return scene.draw(run).layers['(flash)'].commands[0]?.alpha ?? 0;
  });
  expect(alphas.filter((alpha, tick) => alpha > (alphas[tick - 1] ?? 0))).toHaveLength(2);
  expect(scene.drawList.layers.effects.commands.length).toBeLessThanOrEqual(1240);
});

test('a missing sprite is named, with those that there are', () => {
  const scene = new Scene({ ...view, draw: (screen) => screen.sprite('pear', { x: 0, y: 0 }) });
  expect(() => scene.draw(run)).toThrow('There is no sprite called "pear". Choose one of: basket, apple.');
});

test('the canvas is a whole multiple of the game size, and at least as large as it is shown', () => {
  expect([300, 480, 481, 1170].map((shown) => scaleFor(catcher.size, shown))).toEqual([1, 1, 2, 3]);
});

test('a label is kept on the screen by its own layer, which may not follow the camera', () => {
  const scene = new Scene({
    ...view,
    effects,
    layers: { effects: 'fixed' },
    draw: (screen) => screen.camera({ x: 5000, y: 0 }),
  });
  scene.handleEvents(MISS);
  expect(scene.draw(run).layers.effects.commands.at(-1).x).toBe(50);
});
