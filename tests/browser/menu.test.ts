import { rect } from 'oraksil';
import { drawMenu } from 'oraksil/browser';
import { createMenu, menuRows } from 'oraksil/parts';
import { expect, test } from 'vitest';

test('a menu fills its boxes before it draws labels, and only a disabled label is faint', () => {
  const calls = [];
  const screen = {
    rect: (box, colour) => calls.push([box.y, colour]),
    text: (text, _, { alpha = 1 }) => calls.push([text, alpha < 1]),
  };
  const options = { background: 0, disabled: [false, true] };
  drawMenu(screen, createMenu(), menuRows(rect(0, 0, 100, 60), 2), ['Bow', 'Cannon'], options);
  expect(calls).toEqual([
    [0, 0],
    [30, 0],
    ['> ', false],
    ['Bow', false],
    ['Cannon', true],
  ]);
});
