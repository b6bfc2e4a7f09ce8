import { centreOf, colours, defineGame, overlaps, paint, rect } from 'oraksil';
import { defineView, drawGrid } from 'oraksil/browser';
import { art } from 'oraksil/games/maze/art';
import { findPath, flowDirection, flowField, slideBox, textGrid } from 'oraksil/parts';

const tiles = textGrid(
  `
  ############
  #..........#
  #.##...###.#
  #..#.....#.#
  #....##....#
  #.#......#.#
  #.###..###.#
  #..........#
  ############`,
  { '#': 'solid' },
  40,
);

export const game = defineGame({
  id: 'paths',
  size: { width: 480, height: 360 },
  channels: { move: 'stick' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ cat: rect(46, 286, 28, 28), dog: rect(406, 46, 28, 28), ticks: 0 }),
  step(state, { input }) {
    slideBox(state.cat, { x: input.move.x * 3, y: input.move.y * 3 }, { tiles }, { cornerSlip: 12 });
    // A flow field knows the way to the cat from every cell.
    const way = flowDirection(flowField(tiles, centreOf(state.cat)), centreOf(state.dog));
    slideBox(state.dog, { x: way.x * 1.5, y: way.y * 1.5 }, { tiles });
    state.ticks++;
  },
  status: ({ cat, dog, ticks }) => ({ score: ticks, outcome: overlaps(cat, dog) ? 'lost' : 'playing' }),
});

export const view = defineView(game, {
  art: { ...art, wall: paint(20, 20, (x, y) => (y % 10 === 9 || (x + (y < 10 ? 0 : 10)) % 20 === 0 ? '5' : '4')) },
  pixelSize: 2,
  draw(screen, { cat, dog }) {
    drawGrid(screen, tiles, { '#': 'wall' });
    for (const point of findPath(tiles, centreOf(dog), centreOf(cat)) ?? []) screen.circle(point, 4, colours.amber);
    screen.sprite('dog', centreOf(dog), { anchor: 'centre', frame: screen.tick / 6 });
    screen.sprite('catFront', centreOf(cat), { anchor: 'centre' });
  },
});
