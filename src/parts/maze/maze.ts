import { GameError } from 'oraksil';

/** A grid of cells with thin walls between them. Cells are numbered row by row: `row * columns + column`. */
export interface Maze {
  readonly columns: number;
  readonly rows: number;
  /** For each cell, the sum of the walls that stand: up 1, right 2, down 4, left 8. */
  readonly walls: Uint8Array;
}

/** The sides of a cell, clockwise from the top. */
export const MAZE_SIDES = ['up', 'right', 'down', 'left'] as const;
export type MazeSide = (typeof MAZE_SIDES)[number];

const WALL = { up: 1, right: 2, down: 4, left: 8 } as const;
const OPPOSITE_WALL = { up: 4, right: 8, down: 1, left: 2 } as const;
export const ALL_WALLS = 15;

/** A maze with every wall standing, ready to be carved. */
export function solidMaze(columns: number, rows: number): Maze {
  if (![columns, rows].every((count) => Number.isInteger(count) && count >= 1)) {
    throw new GameError(
      `A maze cannot be ${columns} by ${rows}. Give it whole numbers of columns and rows, from 1 up.`,
    );
  }
  return { columns, rows, walls: new Uint8Array(columns * rows).fill(ALL_WALLS) };
}

/** Whether a wall stands on this side of a cell. Outside the maze, all is wall. */
export function hasWall(maze: Maze, cell: number, side: MazeSide): boolean {
  return ((maze.walls[cell] ?? ALL_WALLS) & WALL[side]) !== 0;
}

/** The next cell on this side, wall or no wall, unless the maze ends there. */
export function cellBeside({ columns, walls }: Maze, cell: number, side: MazeSide): number | undefined {
  if (side === 'up') return cell >= columns ? cell - columns : undefined;
  if (side === 'down') return cell + columns < walls.length ? cell + columns : undefined;
  if (side === 'left') return cell % columns > 0 ? cell - 1 : undefined;
  return cell % columns < columns - 1 ? cell + 1 : undefined;
}

/** The cells that are one step from this one, clockwise from the top. */
export function mazeExits(maze: Maze, cell: number): number[] {
  const exits: number[] = [];
  for (const side of MAZE_SIDES) {
    const next = hasWall(maze, cell, side) ? undefined : cellBeside(maze, cell, side);
    if (next !== undefined) exits.push(next);
  }
  return exits;
}

/** A wall between two cells, seen from the first. */
export interface InnerWall {
  readonly cell: number;
  readonly side: MazeSide;
  readonly neighbour: number;
}

/** The walls of a cell that could be opened, clockwise from the top. */
export function innerWalls(maze: Maze, cell: number): InnerWall[] {
  const found: InnerWall[] = [];
  for (const side of MAZE_SIDES) {
    const neighbour = cellBeside(maze, cell, side);
    if (neighbour !== undefined && hasWall(maze, cell, side)) found.push({ cell, side, neighbour });
  }
  return found;
}

export function openWall({ walls }: Maze, { cell, side, neighbour }: InnerWall): void {
  walls[cell] = (walls[cell] ?? 0) & ~WALL[side];
  walls[neighbour] = (walls[neighbour] ?? 0) & ~OPPOSITE_WALL[side];
}
