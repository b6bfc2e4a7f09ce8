// Cells are numbered row by row, from the top left.

import type { Vector } from 'oraksil';
import { CELL, COLUMNS } from './sizes.ts';

export function cornerOf(cell: number): Vector {
  return { x: (cell % COLUMNS) * CELL, y: Math.floor(cell / COLUMNS) * CELL };
}

export function middleOf(cell: number): Vector {
  const { x, y } = cornerOf(cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

export function cellAt({ x, y }: Vector): number {
  return Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL);
}
