import { colours, rect } from 'oraksil';
import { drawBar, pointsLabel } from 'oraksil/browser';
import { expect, test } from 'vitest';

const BOX = rect(10, 20, 104, 8);

function barOf(share, options) {
  const calls = [];
  drawBar({ rect: (...call) => calls.push(call) }, BOX, share, colours.lime, options);
  return calls;
}

test('a bar is its track, and over that its filled part from the left', () => {
  expect(barOf(0.25)).toEqual([
    [BOX, colours.ink, {}],
    [rect(10, 20, 26, 8), colours.lime, {}],
  ]);
});

test('a bar is never less than empty or more than full, and keeps inside its border', () => {
  const fillings = [-1, 0.5, 3].map((share) => barOf(share, { border: 2 })[1][0]);
  expect(fillings).toEqual([rect(12, 22, 0, 4), rect(12, 22, 50, 4), rect(12, 22, 100, 4)]);
});

test('both parts of a bar are placed alike', () => {
  const placing = { layer: 'hud', follows: { x: 0, y: 0 }, alpha: 0.5 };
  expect(barOf(1, { track: colours.dusk, ...placing })).toEqual([
    [BOX, colours.dusk, placing],
    [BOX, colours.lime, placing],
  ]);
});

test('a points label puts a plus before the value', () => {
  expect(pointsLabel(50)).toBe('+50');
});
