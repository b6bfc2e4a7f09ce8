// The view draws the state, and never changes it.

import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawLabel, drawLand, look } from './draw.ts';
import { game, TILE } from './rules.ts';

// Pit, low and high.
const COLOURS = [colours.pink, colours.lime, colours.cyan];

export const view = defineView(game, {
  ...look,
  draw(screen, { land }) {
    // The picture scrolls to keep the newest column in view.
    const left = (land.length - 15 + (screen.tick % 20) / 20) * TILE;
    drawLand(screen, land, left, 1.5);
    for (const column of land.slice(-16)) {
      const kind = Math.sign(column.depth) + 1;
      const colour = COLOURS[kind] ?? colours.white;
      drawLabel(screen, column, kind, colour);
    }
  },
});
