import { playOut, Run, randomPlayer } from 'oraksil';
import { expect, test } from 'vitest';
import { game, hitsWall } from '../../../src/games/maze/classic/rules.ts';
import { cellAt, middleOf } from '../../../src/games/maze/grid.ts';
import { atPace, hold, PACES, TOP_ROW } from './corridors.ts';

/** A run in which the only open walls are those along the given walks, which go right or down, with no snacks. */
function classicWith(walks, tuning = {}) {
  const run = new Run(game, { tuning });
  const { cells } = run.state;
  for (const cell of cells) cell.walls = { up: true, right: true, down: true, left: true };
  for (const walk of walks) {
    for (const [index, cell] of walk.slice(1).entries()) {
      const [near, far] = cell - walk[index] === 1 ? ['right', 'left'] : ['down', 'up'];
      cells[walk[index]].walls[near] = false;
      cells[cell].walls[far] = false;
    }
  }
  run.state.snacks = [];
  return run;
}

const snackAt = (cell) => ({ ...middleOf(cell), dish: 0, spawnTick: 0 });

test('no speed passes over a snack', () => {
  for (const pace of PACES) {
    const run = classicWith([TOP_ROW], atPace(pace));
    const snacks = [2, 3, 7].map(snackAt);
    run.state.snacks = [...snacks];
    hold(run, { right: true }, 150);
    expect(run.state.snacks.filter((snack) => snacks.includes(snack))).toEqual([]);
  }
});

test('no speed passes through a wall', () => {
  for (const pace of PACES) {
    const stopped = classicWith([TOP_ROW.slice(0, 3), [3, 4]], atPace(pace));
    hold(stopped, { right: true }, 90);
    expect(stopped.state.cat.x).toBe(204);

    const run = new Run(game, { seed: pace, tuning: atPace(pace) });
    playOut(run, randomPlayer(run), 600, ({ cells, cat }) => hitsWall(cells, cat));
    expect(run.now).toBe(600);
  }
});

test('an early tap is lost, and a held key turns', () => {
  const cellAfter = (ticksHeld) => {
    const run = classicWith([TOP_ROW, [3, 15]]);
    hold(run, { right: true }, 45);
    hold(run, { down: true }, ticksHeld);
    hold(run, {}, 200);
    return cellAt(run.state.cat.centre);
  };
  expect([cellAfter(1), cellAfter(20)]).toEqual([11, 15]);
});

test('a snack scores one and adds ten steps a second', () => {
  const run = classicWith([TOP_ROW]);
  run.state.snacks = [snackAt(1)];
  hold(run, { right: true }, 20);
  run.state.snacks = [];
  const { x } = run.state.cat;
  hold(run, {}, 60);
  expect([run.state.score, run.state.cat.x - x]).toEqual([1, 70 * 5]);
});

test('the round stops at zero after sixty seconds, and then shows its result', () => {
  const run = new Run(game);
  expect(hold(run, {}, 3599)).not.toContain('closed');
  expect(hold(run, {})).toContain('closed');
  const { x, y } = run.state.cat;
  hold(run, run.state.cells[0].walls.right ? { down: true } : { right: true }, 60);
  expect([run.state.cat.x, run.state.cat.y, run.status.outcome]).toEqual([x, y, 'lost']);
});
