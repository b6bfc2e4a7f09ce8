// The view draws the state, and never changes it.

import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { text } from '../text.ts';
import { game } from './rules.ts';
import { drawCatIn, drawMarket, fillCell, labelCell } from './street.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    const { cells } = state;
    drawMarket(screen, cells);
    // The cat visits the cells in the order of the list.
    const reached = Math.floor(screen.tick / 2) % cells.length;
    for (const [index, cell] of cells.entries()) {
      if (index > reached) continue;
      fillCell(screen, cell, colours.ink);
      if (index < reached) labelCell(screen, cell, index);
      else drawCatIn(screen, cell);
    }
  },
});
