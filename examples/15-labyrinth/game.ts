import { colours, defineGame, rect } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { backtrackerMaze, hasWall, pathDistances, primMaze } from 'oraksil/parts';

const COLUMNS = 20;
const ROWS = 15;
const CELL = 24;

export const game = defineGame({
  id: 'labyrinth',
  size: { width: COLUMNS * CELL, height: ROWS * CELL },
  channels: { next: 'button' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: ({ course }) => ({ maze: backtrackerMaze(COLUMNS, ROWS, course('maze', 0)), made: 1, age: 0 }),
  step(state, { pressed, course }) {
    state.age++;
    if (!pressed('next') && state.age < 400) return;
    // Depth-first search makes long corridors. Prim's algorithm makes short ones.
    const make = state.made % 2 === 0 ? backtrackerMaze : primMaze;
    state.maze = make(COLUMNS, ROWS, course('maze', state.made++));
    state.age = 0;
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

export const view = defineView(game, {
  art: {},
  draw(screen, { maze, age }) {
    for (const [cell, steps] of pathDistances(maze, 0).entries()) {
      const x = (cell % COLUMNS) * CELL;
      const y = Math.floor(cell / COLUMNS) * CELL;
      if (steps < age / 2) screen.rect(rect(x, y, CELL, CELL), colours.orange, { alpha: 30 / (steps + 30) });
      if (hasWall(maze, cell, 'right')) screen.rect(rect(x + CELL - 3, y - 3, 3, CELL + 3), colours.cream);
      if (hasWall(maze, cell, 'down')) screen.rect(rect(x - 3, y + CELL - 3, CELL + 3, 3), colours.cream);
    }
  },
});
