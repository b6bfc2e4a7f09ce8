import { type Maze, mazeExits } from './maze.ts';

/**
 * How many steps it takes to walk from one cell to each of the others, never entering a cell in `avoid`.
 * A cell that cannot be reached is `Infinity` away.
 */
export function pathDistances(maze: Maze, from: number, avoid: readonly number[] = []): number[] {
  const distances = new Array<number>(maze.walls.length).fill(Number.POSITIVE_INFINITY);
  const isVisited = new Uint8Array(maze.walls.length);
  for (const cell of [from, ...avoid]) isVisited[cell] = 1;
  distances[from] = 0;
  const queue = [from];
  for (const cell of queue) {
    for (const next of mazeExits(maze, cell)) {
      if (isVisited[next]) continue;
      isVisited[next] = 1;
      distances[next] = (distances[cell] ?? 0) + 1;
      queue.push(next);
    }
  }
  return distances;
}
