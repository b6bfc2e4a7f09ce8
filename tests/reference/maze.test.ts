import { Run, rect } from 'oraksil';
import { backtrackerMaze } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import {
  DIRECTIONS,
  eatSnack,
  game,
  STEP_LENGTH,
  stepForward,
  turn,
  wallRects,
} from '../../src/games/maze/classic/rules.ts';
import { cellAt, middleOf } from '../../src/games/maze/grid.ts';
import { CELL, COLUMNS, ROWS, WALL } from '../../src/games/maze/sizes.ts';
import { reference } from '../support/reference.ts';

const { constants, mazes, eating, round } = reference('maze');
const { tuning } = new Run(game);
const cellOf = ([column, row]) => row * COLUMNS + column;
const keysOf = (letters) => ({
  left: letters.includes('L'),
  right: letters.includes('R'),
  up: letters.includes('U'),
  down: letters.includes('D'),
});

/** Stands in for random numbers: each `pick` takes the item at the next of these indices. */
const picking = (indices) => ({ pick: (items) => items[indices.shift()] });

/** Classic's first state, with Pygame's random choices for the maze and for the snacks. */
function startWith(choices, snackCells = [0, 0, 0]) {
  const left = [...choices];
  const state = game.start({ tuning, course: () => picking(left), random: () => picking(snackCells) });
  expect(left).toEqual([]);
  return state;
}

test('the grid, the cat and its start are the tutorial’s', () => {
  const { x, y, width, height } = new Run(game).state.cat;
  expect(constants).toMatchObject({
    cols: COLUMNS,
    rows: ROWS,
    tile: CELL,
    wallThickness: WALL,
    playerSize: width,
    speed: STEP_LENGTH,
    start: [x, y],
  });
  expect(height).toBe(width);
});

describe.each(mazes)('recorded maze %#', ({ choices, walls, wallRectCount, walks }) => {
  test('the same choices carve the same walls', () => {
    const { cells } = startWith(choices);
    const sums = cells.map(({ walls: { up, right, down, left } }) => up + 2 * right + 4 * down + 8 * left);
    expect(sums.map((sum) => sum.toString(16)).join('')).toBe(walls.join(''));
    expect(cells.flatMap(wallRects)).toHaveLength(wallRectCount);
  });

  test('the library’s backtracker carves them too', () => {
    const maze = backtrackerMaze(COLUMNS, ROWS, picking([...choices]));
    expect([...maze.walls].map((sum) => sum.toString(16)).join('')).toBe(walls.join(''));
  });

  test.each(walks)('the cat walks as recorded: $name', ({ script, rows }) => {
    const { cat, cells } = startWith(choices);
    const frames = script.flatMap(({ keys, frames }) => new Array(frames).fill(keys));
    const walked = frames.map((keys, index) => {
      turn(cat, cells, keysOf(keys));
      stepForward(cat, cells);
      const direction = DIRECTIONS[cat.heading] ?? { x: 0, y: 0 };
      return [index + 1, cat.x, cat.y, direction.x * STEP_LENGTH, direction.y * STEP_LENGTH];
    });
    expect(rows.map(([frame]) => walked[frame - 1])).toEqual(rows);
  });
});

test('the first snack whose middle is under the cat is eaten', () => {
  const eaten = eating.map(({ player, foods }) => {
    const { state } = new Run(game);
    const before = foods.map((food) => middleOf(cellOf(food)));
    state.snacks = [...before];
    Object.assign(state.cat, rect(...player));
    eatSnack(state, { now: 1, tuning, random: () => picking([0]), emit() {} });
    return before.findIndex((snack, index) => snack !== state.snacks[index]);
  });
  expect(eaten).toEqual(eating.map((each) => each.eaten));
});

test('a round goes as recorded, a step to a frame, until the tutorial’s timer restarts it', () => {
  const lastFrame = 3659;
  const queue = round.foodCells.map(cellOf);
  const state = startWith(round.choices, queue);
  const { cat, cells } = state;
  const played = [];
  for (let frame = 1; frame <= lastFrame; frame++) {
    turn(cat, cells, keysOf(round.keys[Math.floor((frame - 1) / 20)] ?? ''));
    stepForward(cat, cells);
    eatSnack(state, { now: frame, tuning, random: () => picking(queue), emit() {} });
    played[frame] = [frame, cat.x, cat.y, state.score, cat.pace, state.snacks.map(cellAt)];
  }
  const rows = round.rows.filter(([frame]) => frame <= lastFrame);
  expect(rows.length).toBeGreaterThan(0);
  expect(rows.map(([frame]) => played[frame])).toEqual(
    rows.map(([frame, x, y, score, fps, , , foods]) => [frame, x, y, score, fps, foods.map(cellOf)]),
  );
});
