// The view draws the state, and never changes it.

import { defineView } from 'oraksil/browser';
import { drawLand, drawPlot, look } from './draw.ts';
import { game, MAP_COLUMNS, MAP_WIDTH } from './rules.ts';

export const view = defineView(game, {
  ...look,
  draw(screen, { land }) {
    // A tour of the map, from one end to the other.
    const left = (screen.tick * 12) % (MAP_WIDTH - screen.width);
    drawLand(screen, land, left);
    drawPlot(screen, land, MAP_COLUMNS, left);
  },
});
