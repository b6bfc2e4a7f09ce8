// The view draws the state, and never changes it.

import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawCat, drawGlowAndShadow } from '../draw/cat.ts';
import { layers, type MazeScreen } from '../draw/screen.ts';
import { drawSnack } from '../draw/snack.ts';
import { CELL } from '../sizes.ts';
import { text } from '../text.ts';
import { type Cell, game } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  text,
  draw(screen, state) {
    screen.layer('street');
    screen.sprite('paving', { x: 0, y: 0 }, { repeat: 'both' });
    screen.layer('play');
    for (const cell of state.cells) drawCell(screen, cell);

    for (const [dish, cell] of [7, 31, 79, 103].entries()) {
      drawSnack(screen, cell, { dish, spawnTick: 0 });
    }
    const centre = { x: (screen.tick * 8) % 1200, y: 450 };
    drawGlowAndShadow(screen, centre, colours.white);
    drawCat(screen, { ...centre, centre, heading: 'right', isMoving: true }, undefined);
  },
});

function drawCell(screen: MazeScreen, { column, row, walls }: Cell): void {
  const x = column * CELL;
  const y = row * CELL;
  if (walls.up) drawWall(screen, x, y, x + CELL, y);
  if (walls.right) drawWall(screen, x + CELL, y, x + CELL, y + CELL);
  if (walls.down) drawWall(screen, x, y + CELL, x + CELL, y + CELL);
  if (walls.left) drawWall(screen, x, y, x, y + CELL);
}

// A line from (x1, y1) to (x2, y2).
function drawWall(screen: MazeScreen, x1: number, y1: number, x2: number, y2: number): void {
  const from = { x: x1, y: y1 };
  screen.line(from, { x: x2, y: y2 }, colours.amber, { thickness: 12 });
}
