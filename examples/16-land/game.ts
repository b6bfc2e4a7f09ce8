import { clamp, colours, defineGame } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art } from 'oraksil/games/runner/art';
import { markovChain } from 'oraksil/parts';

// Each row has the chances of going down, level or up after that step. It must sum to 1.
const slopes = markovChain<number>(
  [-1, 0, 1],
  [
    [0.5, 0.5, 0],
    [0.25, 0.5, 0.25],
    [0, 0.5, 0.5],
  ],
);
const TILE = 50;

export const game = defineGame({
  id: 'land',
  size: { width: 600, height: 450 },
  channels: {},
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ heights: [2], slope: 0, scrolled: 0 }),
  step(state, { random }) {
    state.scrolled += 3;
    while (state.heights.length * TILE < state.scrolled + 650) {
      state.slope = slopes.next(state.slope, random('land'));
      state.heights.push(clamp((state.heights.at(-1) ?? 1) + state.slope, 1, 6));
    }
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

export const view = defineView(game, {
  art,
  pixelSize: 2,
  background: colours.blue,
  draw(screen, { heights, scrolled }) {
    screen.camera({ x: scrolled, y: 0 });
    for (let column = Math.floor(scrolled / TILE); column < heights.length; column++) {
      const top = 450 - (heights[column] ?? 0) * TILE;
      for (let y = top; y < 450; y += TILE) screen.sprite('stone', { x: column * TILE, y });
      screen.sprite('turf', { x: column * TILE, y: top - 10 });
    }
  },
});
