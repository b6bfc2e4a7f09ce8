// The view draws the state, and never changes it.

import { colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { drawLand, drawPlot, look } from './draw.ts';
import { game, isPit, MAP_COLUMNS, SAFE_COLUMNS, TILE } from './rules.ts';

export const view = defineView(game, {
  ...look,
  draw(screen, { land }) {
    // The first 12 columns and the last 12, side by side.
    const ends = [...land.slice(0, 12), ...land.slice(-12)];
    const shown = ends.map((end, index) => ({ ...end, x: index * TILE }));
    drawLand(screen, shown);
    for (const [index, column] of shown.entries()) {
      const feet = { x: column.x + 25, y: column.y + 2 };
      const frame = Math.floor(screen.tick / 15);
      const style = { anchor: 'bottom', frame } as const;
      if (index === 2) screen.sprite('standing', feet, style);
      if (index === 21) screen.sprite('flag', feet, style);
      if (index >= SAFE_COLUMNS && index < 24 - SAFE_COLUMNS) continue;
      const colour = isPit(column) ? colours.neon : colours.lime;
      screen.rect(rect(column.x + 3, 690, 44, 44), colour);
    }
    screen.layer('hud');
    screen.rect(rect(570, 0, 60, 750), colours.ink);
    screen.text('...', { x: 600, y: 380 }, { align: 'centre', scale: 4 });
    drawPlot(screen, land, MAP_COLUMNS);
  },
});
