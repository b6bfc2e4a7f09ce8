// The view draws the state, and never changes it.

import { colours, TICKS_PER_SECOND } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawCat, drawGlowAndShadow } from '../draw/cat.ts';
import { drawNotice } from '../draw/panel.ts';
import { layers, type MazeScreen } from '../draw/screen.ts';
import { drawSnack } from '../draw/snack.ts';
import { sharedEffects } from '../effects.ts';
import { cellAt } from '../grid.ts';
import { music } from '../music.ts';
import { sharedSounds } from '../sounds.ts';
import { text } from '../text.ts';
import { drawBoard, drawBooth } from './panel.ts';
import { game, type State, wallRects } from './rules.ts';
import { drawMarket } from './street.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  music,
  // Each sound and effect starts when the rules emit its event.
  sounds: sharedSounds,
  effects: sharedEffects,
  workshop: { hitboxes: ({ cat, cells }) => [cat, ...cells.flatMap(wallRects)] },
  draw(screen, state) {
    const { cat, cells } = state;
    drawMarket(screen, cells);
    for (const snack of state.snacks) drawSnack(screen, cellAt(snack), snack);
    drawGlowAndShadow(screen, cat.centre, colours.white);
    drawCat(screen, cat, state.lastEatTick);
    drawPanel(screen, state);
    if (state.ticksLeft === 0) drawNotice(screen, screen.words.closed, cat.y);
  },
});

function drawPanel(screen: MazeScreen, state: State): void {
  const { words } = screen;
  // The arcade keeps your record. A lesson has none, so it is 2 here.
  const oldRecord = screen.record ?? 2;
  drawBooth(screen);
  drawBoard(screen, 1, words.score, state.score);
  drawBoard(screen, 3, words.speed, state.cat.pace);
  const seconds = Math.ceil(state.ticksLeft / TICKS_PER_SECOND);
  drawBoard(screen, 0, words.time, seconds);
  drawBoard(screen, 2, words.best, Math.max(oldRecord, state.score));
}
