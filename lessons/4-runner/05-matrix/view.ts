// The view draws the state, and never changes it.

import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawLabel, drawLand, drawPlot, look } from './draw.ts';
import { game, TILE } from './rules.ts';

export const view = defineView(game, {
  ...look,
  draw(screen, { land, states }) {
    // The picture scrolls to keep the newest column in view.
    const left = (land.length - 15 + (screen.tick % 20) / 20) * TILE;
    drawLand(screen, land, left, 1.5);
    for (const column of land.slice(-16)) {
      const index = column.x / TILE;
      const colour = index % 2 === 0 ? colours.yellow : colours.white;
      drawLabel(screen, column, states[index] ?? 0, colour);
    }
    drawPlot(screen, land.slice(-100), 100);
  },
});
