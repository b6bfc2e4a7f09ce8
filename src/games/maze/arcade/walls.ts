import { overlaps, type Rect, rect, type Vector } from 'oraksil';
import { hasWall, type Maze, type MazeSide } from 'oraksil/parts';
import { cornerOf } from '../grid.ts';
import { CELL, COLUMNS, ROWS, WALL } from '../sizes.ts';

export const DIRECTIONS: Readonly<Record<MazeSide, Vector>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const OPPOSITE: Readonly<Record<MazeSide, MazeSide>> = { up: 'down', right: 'left', down: 'up', left: 'right' };

/** The walls of a cell as boxes. Those on the right and below lie in the next cell. */
export function wallRects(maze: Maze, cell: number): Rect[] {
  const { x, y } = cornerOf(cell);
  const boxes: Rect[] = [];
  if (hasWall(maze, cell, 'up')) boxes.push(rect(x, y, CELL, WALL));
  if (hasWall(maze, cell, 'right')) boxes.push(rect(x + CELL, y, WALL, CELL));
  if (hasWall(maze, cell, 'down')) boxes.push(rect(x, y + CELL, CELL, WALL));
  if (hasWall(maze, cell, 'left')) boxes.push(rect(x, y, WALL, CELL));
  return boxes;
}

export function hitsWall(maze: Maze, box: Rect): boolean {
  const lastRow = Math.min(Math.floor((box.y + box.height) / CELL), ROWS - 1);
  const lastColumn = Math.min(Math.floor((box.x + box.width) / CELL), COLUMNS - 1);
  for (let row = Math.max(Math.floor((box.y - WALL) / CELL), 0); row <= lastRow; row++) {
    for (let column = Math.max(Math.floor((box.x - WALL) / CELL), 0); column <= lastColumn; column++) {
      if (wallRects(maze, row * COLUMNS + column).some((wall) => overlaps(wall, box))) return true;
    }
  }
  return false;
}
