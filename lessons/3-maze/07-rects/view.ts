// The view draws the state, and never changes it.

import { centreOf, colours, inflate, overlaps, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawCat, drawGlowAndShadow } from '../draw/cat.ts';
import { layers } from '../draw/screen.ts';
import { text } from '../text.ts';
import { game, wallRects } from './rules.ts';
import { drawMarket } from './street.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    const { cat, cells } = state;
    drawMarket(screen, cells);
    screen.rect(rect(0, 0, 1202, 902), colours.ink, { alpha: 0.5 });
    // The rectangles are drawn thicker than they are, to be seen.
    for (const wall of cells.flatMap(wallRects)) {
      const colour = overlaps(wall, cat) ? colours.neon : colours.cyan;
      screen.rect(inflate(wall, 8), colour);
    }
    const centre = centreOf(cat);
    drawGlowAndShadow(screen, centre, colours.white);
    drawCat(screen, { ...cat, centre }, undefined);
    screen.rect(cat, colours.yellow, { thickness: 4 });
  },
});
