// The view draws the state, and never changes it.

import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { text } from '../text.ts';
import { game, unvisitedNeighbours } from './rules.ts';
import { drawCatIn, drawMarket, fillCell, labelCell } from './street.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    const { cells, cell, visited } = state;
    drawMarket(screen, cells);
    // Cells that have not been visited are dark.
    for (const each of cells) {
      if (!visited.includes(each)) fillCell(screen, each, colours.ink);
    }
    if (!cell) return;
    for (const { next } of unvisitedNeighbours(cells, cell, visited)) {
      fillCell(screen, next, colours.green, 0.85);
      labelCell(screen, next, cells.indexOf(next));
    }
    drawCatIn(screen, cell);
  },
});
