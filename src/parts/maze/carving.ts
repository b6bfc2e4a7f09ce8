import type { Random } from 'oraksil';
import { ALL_WALLS, type InnerWall, innerWalls, type Maze, openWall, solidMaze } from './maze.ts';

function leadsToNewCell(maze: Maze, wall: InnerWall): boolean {
  return maze.walls[wall.neighbour] === ALL_WALLS;
}

/** Carves by depth-first search from the top left: long, winding corridors, and one path between any two cells. */
export function backtrackerMaze(columns: number, rows: number, random: Random): Maze {
  const maze = solidMaze(columns, rows);
  const stack = [0];
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    const choices = innerWalls(maze, cell).filter((wall) => leadsToNewCell(maze, wall));
    if (choices.length === 0) continue;
    const wall = random.pick(choices);
    openWall(maze, wall);
    stack.push(cell, wall.neighbour);
  }
  return maze;
}

/** Carves by Prim's algorithm from a random cell: short corridors, many forks, and one path between any two cells. */
export function primMaze(columns: number, rows: number, random: Random): Maze {
  const maze = solidMaze(columns, rows);
  const frontier = innerWalls(maze, random.int(0, columns * rows - 1));
  while (frontier.length > 0) {
    const [wall] = frontier.splice(random.int(0, frontier.length - 1), 1);
    if (!wall || !leadsToNewCell(maze, wall)) continue;
    openWall(maze, wall);
    frontier.push(...innerWalls(maze, wall.neighbour).filter((next) => leadsToNewCell(maze, next)));
  }
  return maze;
}
