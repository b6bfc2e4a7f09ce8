import { centreOf, colours, defineGame, heading, paint, rect } from 'oraksil';
import { defineView, drawGrid } from 'oraksil/browser';
import { art } from 'oraksil/games/maze/art';
import { castRay, hasLineOfSight, slideBox, textGrid } from 'oraksil/parts';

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
const DOG = { x: 240, y: 100 };

export const game = defineGame({
  id: 'sight',
  size: { width: 480, height: 360 },
  channels: { move: 'stick' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ cat: rect(46, 286, 28, 28), isSeen: false }),
  step(state, { input }) {
    slideBox(state.cat, { x: input.move.x * 3, y: input.move.y * 3 }, { tiles }, { cornerSlip: 12 });
    state.isSeen = hasLineOfSight({ tiles }, DOG, centreOf(state.cat));
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

export const view = defineView(game, {
  art: { ...art, wall: paint(20, 20, (x, y) => (y % 10 === 9 || (x + (y < 10 ? 0 : 10)) % 20 === 0 ? '5' : '4')) },
  pixelSize: 2,
  draw(screen, { cat, isSeen }) {
    // A ray stops at the first wall that it meets.
    for (let angle = 0; angle < 360; angle += 4) {
      const way = heading(angle + screen.tick / 8, 600);
      const hit = castRay({ tiles }, DOG, { x: DOG.x + way.x, y: DOG.y + way.y });
      if (hit) screen.line(DOG, hit, isSeen ? colours.red : colours.yellow, { alpha: 0.3 });
    }
    drawGrid(screen, tiles, { '#': 'wall' });
    screen.sprite('dog', DOG, { anchor: 'centre' });
    screen.sprite('catFront', centreOf(cat), { anchor: 'centre' });
  },
});
