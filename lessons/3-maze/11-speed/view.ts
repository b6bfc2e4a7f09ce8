// The view draws the state, and never changes it.

import { centreOf, colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawCat, drawGlowAndShadow } from '../draw/cat.ts';
import { layers } from '../draw/screen.ts';
import { drawSnack } from '../draw/snack.ts';
import { cellAt } from '../grid.ts';
import { text } from '../text.ts';
import { drawBoard, drawBooth } from './panel.ts';
import { game, wallRects } from './rules.ts';
import { drawMarket } from './street.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  workshop: { hitboxes: ({ cat, cells }) => [cat, ...cells.flatMap(wallRects)] },
  draw(screen, state) {
    const { cat, cells } = state;
    drawMarket(screen, cells);
    for (const snack of state.snacks) drawSnack(screen, cellAt(snack), snack);
    const centre = centreOf(cat);
    drawGlowAndShadow(screen, centre, colours.white);
    drawCat(screen, { ...cat, centre }, state.lastEatTick);

    drawBooth(screen);
    drawBoard(screen, 1, screen.words.score, state.score);
    drawBoard(screen, 3, screen.words.speed, cat.pace);
  },
});
