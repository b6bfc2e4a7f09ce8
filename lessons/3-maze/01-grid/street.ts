// Drawing that the views of this lesson share.

import { colours, rect, type Vector } from 'oraksil';
import { drawCat, drawGlowAndShadow } from '../draw/cat.ts';
import { drawScenery } from '../draw/scenery.ts';
import type { MazeScreen } from '../draw/screen.ts';
import { CELL, COLUMNS } from '../sizes.ts';
import type { Cell } from './rules.ts';

type Position = { column: number; row: number };

export function middle({ column, row }: Position): Vector {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

// A stall stands between two cells if either of them has that wall.
export function drawMarket(screen: MazeScreen, cells: Cell[]): void {
  const hasWall = (index: number, side: 'up' | 'left'): boolean => {
    if (cells[index]?.walls[side]) return true;
    if (side === 'up') return cells[index - COLUMNS]?.walls.down === true;
    return index % COLUMNS > 0 && cells[index - 1]?.walls.right === true;
  };
  drawScenery(screen, 0, () => ({ hasWall, market: 0, height: 1 }));
  screen.layer('play');
}

export function fillCell(screen: MazeScreen, cell: Position, colour: number, alpha = 0.6): void {
  const box = rect(cell.column * CELL, cell.row * CELL, CELL, CELL);
  screen.rect(box, colour, { alpha });
}

export function labelCell(screen: MazeScreen, cell: Position, label: number, colour: number = colours.white): void {
  const { x, y } = middle(cell);
  screen.text(`${label}`, { x, y: y - 26 }, { scale: 4, align: 'centre', colour });
}

export function drawCatIn(screen: MazeScreen, cell: Position): void {
  const centre = middle(cell);
  drawGlowAndShadow(screen, centre, colours.white);
  drawCat(screen, { ...centre, centre, heading: undefined, isMoving: false }, undefined);
}
