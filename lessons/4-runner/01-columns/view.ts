// The view draws the state, and never changes it.

import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawLabel, drawLand, look } from './draw.ts';
import { game } from './rules.ts';

export const view = defineView(game, {
  ...look,
  draw(screen, { land }) {
    drawLand(screen, land);
    for (const [index, column] of land.entries()) {
      const feet = { x: column.x + 25, y: column.y + 2 };
      const frame = Math.floor(screen.tick / 30);
      const style = { anchor: 'bottom', frame } as const;
      if (index === 1) screen.sprite('sitting', feet, style);
      if (index === 7) screen.sprite('standing', feet, style);
      if (index < 4 || index === 7) continue;
      drawLabel(screen, column, column.depth, colours.yellow);
    }
  },
});
