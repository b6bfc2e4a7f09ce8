// The view draws the state, and never changes it.

import { colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawLand, look } from './draw.ts';
import { game, isTooHigh, TILE } from './rules.ts';

export const view = defineView(game, {
  ...look,
  draw(screen, { land }) {
    // The picture scrolls to keep the newest column in view.
    const left = (land.length - 21 + (screen.tick % 20) / 20) * TILE;
    drawLand(screen, land, left);
    const shown = land.slice(-22);
    for (const [index, to] of shown.entries()) {
      const from = shown[index - 1];
      if (!from || !isTooHigh(from, to)) continue;
      const top = Math.min(from.y, to.y);
      const wall = rect(to.x - 4, top, 10, Math.abs(from.y - to.y));
      screen.rect(wall, colours.neon);
      const feet = { x: from.x + 22, y: from.y };
      screen.sprite('hurt', feet, { anchor: 'bottom' });
    }
  },
});
