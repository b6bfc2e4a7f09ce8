import { pixels, Run, rect } from 'oraksil';
import { defineView, drawGrid } from 'oraksil/browser';
import { setTile, textGrid, withChanges } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { Scene } from '../../src/browser/draw/scene.ts';
import { catcher } from '../support/catcher.ts';

const art = { wall: pixels('3'), coin: [pixels('y'), pixels('a')] };
const LEGEND = { '#': 'solid', c: 'empty', S: 'empty' };

function tilesIn(area, grid, sprites) {
  const view = defineView(catcher, { art, draw: (screen) => drawGrid(screen, grid, sprites) });
  const tiles = [];
  new Scene(view).draw(new Run(catcher)).layers.play.commands[0].choose(area, (tile) => tiles.push(tile));
  return tiles;
}

test("each character's sprite fills its cell, with the rules' changes, and one without a sprite is left out", () => {
  const grid = withChanges(textGrid('Sc. ##c', LEGEND, 10), {});
  setTile(grid, { column: 0, row: 1 }, 0);
  expect(tilesIn(rect(-50, -50, 200, 200), grid, { '#': 'wall', c: { sprite: 'coin', frame: 3 } })).toMatchObject([
    { ...rect(10, 0, 10, 10), pixels: art.coin[1] },
    { ...rect(10, 10, 10, 10), pixels: art.wall },
    { ...rect(20, 10, 10, 10), pixels: art.coin[1] },
  ]);
});

test('only the cells on the screen are read', () => {
  let reads = 0;
  const tiles = new Proxy([], { get: () => Math.sign(++reads) });
  const grid = { ...textGrid('#', LEGEND, 10), columns: 1e5, rows: 1e5, tiles };
  expect([tilesIn(rect(5005, 5005, 100, 50), grid, { '#': 'wall' }).length, reads]).toEqual([66, 66]);
});

test('a wrong character or sprite is named', () => {
  const draw = (sprites) => () => tilesIn(rect(0, 0, 1, 1), textGrid('#', LEGEND, 10), sprites);
  expect(draw({ x: 'wall' })).toThrow(/no character in the legend called "x"/);
  expect(draw({ '#': 'well' })).toThrow(/no sprite called "well"/);
});
