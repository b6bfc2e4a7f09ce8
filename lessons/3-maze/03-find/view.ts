// The view draws the state, and never changes it.

import { colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { layers } from '../draw/screen.ts';
import { text } from '../text.ts';
import { findCell, game } from './rules.ts';
import { drawCatIn, drawMarket, fillCell, labelCell } from './street.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    const { cells, column, row } = state;
    drawMarket(screen, cells);
    screen.rect(rect(0, 0, 1202, 902), colours.ink, { alpha: 0.6 });
    const around = [
      findCell(cells, column, row - 1),
      findCell(cells, column + 1, row),
      findCell(cells, column, row + 1),
      findCell(cells, column - 1, row),
    ];
    for (const cell of around) {
      if (!cell) continue;
      fillCell(screen, cell, colours.green, 0.85);
      labelCell(screen, cell, cells.indexOf(cell));
    }
    drawCatIn(screen, state);
  },
});
