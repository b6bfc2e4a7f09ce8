import { rect } from 'oraksil';
import { backtrackerMaze } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { tuningOf } from '../../src/core/play/tuning.ts';
import { CAT_SIZE, followHeldKey, newCat, STRIDE, stepCat } from '../../src/games/maze/cat.ts';
import { CELL, COLUMNS, ROWS, WALL, WAYS, wallBoxes } from '../../src/games/maze/grid.ts';
import { takeClassicStep } from '../../src/games/maze/prowl.ts';
import { newState } from '../../src/games/maze/rules.ts';
import { serveSnack, snackUnder } from '../../src/games/maze/snacks.ts';
import { classic } from '../../src/games/maze/tuning.ts';
import { reference } from '../support/reference.ts';

const { constants, mazes, eating, round } = reference('maze');
const tuning = tuningOf(classic);
const cellOf = ([column, row]) => row * COLUMNS + column;
const keysOf = (letters) => ({
  left: letters.includes('L'),
  right: letters.includes('R'),
  up: letters.includes('U'),
  down: letters.includes('D'),
});

function carve(choices) {
  const left = [...choices];
  const alleys = backtrackerMaze(COLUMNS, ROWS, { pick: (items) => items[left.shift()] });
  expect(left).toEqual([]);
  return alleys;
}

test('the grid, the cat and its start are the tutorial’s', () => {
  const { x, y } = newCat(60);
  expect(constants).toMatchObject({
    cols: COLUMNS,
    rows: ROWS,
    tile: CELL,
    wallThickness: WALL,
    playerSize: CAT_SIZE,
    speed: STRIDE,
    start: [x, y],
  });
});

describe.each(mazes)('recorded maze %#', ({ choices, walls, wallRectCount, walks }) => {
  test('the same choices carve the same walls', () => {
    const alleys = carve(choices);
    expect([...alleys.walls].map((wall) => wall.toString(16)).join('')).toBe(walls.join(''));
    expect([...alleys.walls.keys()].flatMap((cell) => wallBoxes(alleys, cell))).toHaveLength(wallRectCount);
  });

  test.each(walks)('the cat walks as recorded: $name', ({ script, rows }) => {
    const alleys = carve(choices);
    const cat = newCat(60);
    const frames = script.flatMap(({ keys, frames }) => new Array(frames).fill(keys));
    const walked = frames.map((keys, index) => {
      followHeldKey(cat, alleys, keysOf(keys));
      stepCat(cat, alleys);
      const way = WAYS[cat.heading] ?? { x: 0, y: 0 };
      return [index + 1, cat.x, cat.y, way.x * STRIDE, way.y * STRIDE];
    });
    expect(rows.map(([frame]) => walked[frame - 1])).toEqual(rows);
  });
});

test('the first snack whose middle is under the cat is eaten', () => {
  const eaten = eating.map(({ player, foods }) => {
    const snacks = foods.map((food) => ({ cell: cellOf(food) }));
    return snacks.indexOf(snackUnder(rect(...player), snacks));
  });
  expect(eaten).toEqual(eating.map((each) => each.eaten));
});

test('a round goes as recorded, a step to a frame, until the tutorial’s timer restarts it', () => {
  const lastFrame = 3659;
  const state = newState(carve(round.choices), tuning);
  const queue = round.foodCells.map(cellOf);
  for (let place = 0; place < tuning.snacks; place++) serveSnack(state, place, queue.shift(), 0);
  const played = [];
  for (let frame = 1; frame <= lastFrame; frame++) {
    takeClassicStep(state, keysOf(round.keys[Math.floor((frame - 1) / 20)] ?? ''), () => queue.shift(), {
      now: frame,
      tuning,
      emit() {},
    });
    played[frame] = [
      frame,
      state.cat.x,
      state.cat.y,
      state.score,
      state.cat.pace,
      state.snacks.map(({ cell }) => cell),
    ];
  }
  const rows = round.rows.filter(([frame]) => frame <= lastFrame);
  expect(rows.length).toBeGreaterThan(0);
  expect(rows.map(([frame]) => played[frame])).toEqual(
    rows.map(([frame, x, y, score, fps, , , foods]) => [frame, x, y, score, fps, foods.map(cellOf)]),
  );
});
