import type { Random } from 'oraksil';
import { type InnerWall, innerWalls, type Maze, mazeExits, openWall } from './maze.ts';

/** Gives each dead end, with a chance of `share`, a second way out, which makes a loop. Changes the maze in place. */
export function openDeadEnds(maze: Maze, share: number, random: Random): void {
  for (let cell = 0; cell < maze.walls.length; cell++) {
    if (mazeExits(maze, cell).length !== 1 || !random.chance(share)) continue;
    const walls = innerWalls(maze, cell);
    if (walls.length > 0) openWall(maze, random.pick(walls));
  }
}

/**
 * Opens as few walls as it takes for all the other cells to be joined without passing through `avoid`, and says
 * whether it could. It cannot where those cells fence off a part of the grid, and then it changes nothing.
 */
export function openWaysRound(maze: Maze, avoid: readonly number[], random: Random): boolean {
  const unreached = new Set(maze.walls.keys());
  for (const cell of avoid) unreached.delete(cell);
  const frontier: InnerWall[] = [];
  const floodFill = (from: number): void => {
    const queue = [from];
    unreached.delete(from);
    for (const cell of queue) {
      frontier.push(...innerWalls(maze, cell).filter(({ neighbour }) => unreached.has(neighbour)));
      queue.push(...mazeExits(maze, cell).filter((next) => unreached.delete(next)));
    }
  };

  const [first] = unreached;
  if (first !== undefined) floodFill(first);
  const wallsToOpen: InnerWall[] = [];
  while (unreached.size > 0) {
    const choices = frontier.filter(({ neighbour }) => unreached.has(neighbour));
    if (choices.length === 0) return false;
    const wall = random.pick(choices);
    wallsToOpen.push(wall);
    floodFill(wall.neighbour);
  }
  for (const wall of wallsToOpen) openWall(maze, wall);
  return true;
}
