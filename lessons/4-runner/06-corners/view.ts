// The view draws the state, and never changes it.

import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawLand, look } from './draw.ts';
import { game, TILE } from './rules.ts';

export const view = defineView(game, {
  ...look,
  draw(screen, { land }) {
    // The picture scrolls to keep the newest column in view.
    const left = (land.length - 14 + (screen.tick % 20) / 20) * TILE;
    drawLand(screen, land, left, 2);
    for (const { x, y, shape } of land.slice(-15)) {
      if (shape === 'flat') continue;
      const isLeft = shape === 'roundLeft';
      const corner = { x: isLeft ? x + 8 : x + TILE - 8, y: y + 8 };
      const colour = isLeft ? colours.yellow : colours.cyan;
      screen.circle(corner, 20, colour, { thickness: 2 });
    }
  },
});
