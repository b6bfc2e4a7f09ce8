// The view draws the state, and never changes it.

import { colours, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { layers, type MazeScreen } from '../draw/screen.ts';
import { text } from '../text.ts';
import { drawBooth } from './panel.ts';
import { game, type State, unvisitedNeighbours } from './rules.ts';
import { drawCatIn, drawMarket, fillCell, labelCell, middle } from './street.ts';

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
    drawWayBack(screen, state);
    drawStack(screen, state);
    screen.layer('play');
    if (!cell) return;
    for (const { next } of unvisitedNeighbours(cells, cell, visited)) {
      fillCell(screen, next, colours.green, 0.85);
      labelCell(screen, next, cells.indexOf(next));
    }
    drawCatIn(screen, cell);
  },
});

// How many cells of the stack fit in the booth.
const SHOWN = 8;

// The stack, as a line through the maze.
function drawWayBack(screen: MazeScreen, { cells, cell, stack }: State): void {
  for (const [index, each] of stack.entries()) {
    const to = middle(stack[index + 1] ?? cell ?? each);
    screen.line(middle(each), to, colours.blue, { thickness: 20 });
  }
  for (const each of stack.slice(-SHOWN)) {
    const colour = each === stack.at(-1) ? colours.yellow : colours.white;
    labelCell(screen, each, cells.indexOf(each), colour);
  }
}

// The stack, as a pile of cell numbers.
function drawStack(screen: MazeScreen, { cells, cell, visited, stack }: State): void {
  drawBooth(screen);
  screen.rect(rect(1220, 72, 268, 700), colours.ink);
  const look = { scale: 4, align: 'centre', outline: null } as const;
  screen.text(`stack ${stack.length}`, { x: 1354, y: 80 }, look);

  // Once the pile is full, its lower cells are hidden.
  const shown = stack.slice(-SHOWN);
  for (const [index, each] of shown.entries()) {
    const y = 704 - index * 68;
    const isTop = index === shown.length - 1;
    screen.rect(rect(1240, y, 228, 60), isTop ? colours.yellow : colours.navy);
    const colour = isTop ? colours.ink : colours.white;
    screen.text(`${cells.indexOf(each)}`, { x: 1354, y: y + 4 }, { ...look, colour });
  }

  if (stack.length === 0) return;
  // The cat is in the newest cell after a push, and in an older one after a pop.
  const isNew = cell === visited.at(-1);
  const at = { x: 1354, y: 696 - shown.length * 68 };
  screen.text(isNew ? 'push' : 'pop', at, { ...look, scale: 5, colour: isNew ? colours.lime : colours.pink });
}
