import { overlaps, type Rect, rect, type Vector } from 'oraksil';
import { hasWall, type Maze, type MazeSide } from 'oraksil/parts';

export const COLUMNS = 12;
export const ROWS = 9;
/** Pixels. */
export const CELL = 100;
export const WALL = 4;

export const WAYS: Readonly<Record<MazeSide, Vector>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const OPPOSITE: Readonly<Record<MazeSide, MazeSide>> = { up: 'down', right: 'left', down: 'up', left: 'right' };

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

/** The walls of a cell as boxes. Those on the right and below lie in the next cell. */
export function wallBoxes(alleys: Maze, cell: number): Rect[] {
  const { x, y } = cornerOf(cell);
  const boxes: Rect[] = [];
  if (hasWall(alleys, cell, 'up')) boxes.push(rect(x, y, CELL, WALL));
  if (hasWall(alleys, cell, 'right')) boxes.push(rect(x + CELL, y, WALL, CELL));
  if (hasWall(alleys, cell, 'down')) boxes.push(rect(x, y + CELL, CELL, WALL));
  if (hasWall(alleys, cell, 'left')) boxes.push(rect(x, y, WALL, CELL));
  return boxes;
}

export function hitsWall(alleys: Maze, box: Rect): boolean {
  const lastRow = Math.min(Math.floor((box.y + box.height) / CELL), ROWS - 1);
  const lastColumn = Math.min(Math.floor((box.x + box.width) / CELL), COLUMNS - 1);
  for (let row = Math.max(Math.floor((box.y - WALL) / CELL), 0); row <= lastRow; row++) {
    for (let column = Math.max(Math.floor((box.x - WALL) / CELL), 0); column <= lastColumn; column++) {
      if (wallBoxes(alleys, row * COLUMNS + column).some((wall) => overlaps(wall, box))) return true;
    }
  }
  return false;
}
