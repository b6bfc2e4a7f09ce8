export { backtrackerMaze, primMaze } from './carving.ts';
export { openDeadEnds, openWaysRound } from './loops.ts';
export { cellBeside, hasWall, MAZE_SIDES, type Maze, type MazeSide, mazeExits } from './maze.ts';
export { pathDistances } from './paths.ts';
