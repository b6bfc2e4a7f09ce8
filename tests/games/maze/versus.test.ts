import { allBots, idlePlayer, playOut, Run, randomPlayer, seededRandom } from 'oraksil';
import { measureText } from 'oraksil/browser';
import { hasWall, mazeExits, pathDistances } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { bindingsOf } from '../../../src/browser/devices/bindings.ts';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { cellOf, newCat } from '../../../src/games/maze/arcade/cat.ts';
import { maze as wholeGame } from '../../../src/games/maze/rules.ts';
import { bot } from '../../../src/games/maze/versus/bot.ts';
import { CORNERS, mirrorCells, planMarket } from '../../../src/games/maze/versus/market.ts';
import { game } from '../../../src/games/maze/versus/rules.ts';
import { view } from '../../../src/games/maze/versus/view.ts';
import { seeds } from '../../support/seeds.ts';

const matchOf = (players, seed = 1, tuning = {}) => new Run(game, { seed, tuning, options: { players: `${players}` } });
const snackAt = (cell) => ({ cell, dish: 0, spawnTick: 0, droppedFrom: undefined });
const held = (run) => run.state.cats.map(({ snacks }) => snacks);
const playUntil = (run, phase) => playOut(run, idlePlayer(), Infinity, (state) => state.phase === phase);

/** Holds the players' inputs for some ticks, and gives the names of the events that came of it. */
function hold(run, ticks, ...inputs) {
  return Array.from({ length: ticks }, () => {
    run.step(...inputs);
    return run.events.map(({ name }) => name);
  }).flat();
}

/** A round in play, whose top row is one open alley, with cats in these cells and no snacks. */
function alley(cells) {
  const run = matchOf(cells.length);
  playUntil(run, 'playing');
  const { maze, cats } = run.state;
  for (let cell = 0; cell < 11; cell++) {
    maze.walls[cell] &= ~2;
    maze.walls[cell + 1] &= ~8;
  }
  for (const [player, cell] of cells.entries()) Object.assign(cats[player], newCat(run.tuning.pace, cell));
  run.state.snacks = [];
  return run;
}

/** Plays a match in which each round ends with the cats holding these snacks. */
function decide(...rounds) {
  const run = matchOf(rounds[0].length, 1, { seconds: 5 });
  for (const snacks of rounds) {
    expect(run.over).toBe(false);
    playUntil(run, 'playing');
    for (const [player, cat] of run.state.cats.entries()) cat.snacks = snacks[player];
    playUntil(run, 'ready');
  }
  return run.status;
}

describe('no seat has an edge', () => {
  test('the market is the same from every corner, all joined, and has no dead end', () => {
    for (const seed of seeds(30)) {
      const maze = planMarket(seededRandom(seed));
      const fromCorners = CORNERS.map((corner) => pathDistances(maze, corner));
      for (const cell of maze.walls.keys()) {
        const images = mirrorCells(cell % 12, Math.floor(cell / 12));
        const steps = images.map((image, corner) => fromCorners[corner][image]);
        expect([new Set(steps).size, steps[0] < Infinity, mazeExits(maze, cell).length > 1]).toEqual([1, true, true]);
        expect(hasWall(maze, cell, 'right')).toBe(cell % 12 === 11 || hasWall(maze, cell + 1, 'left'));
        expect(hasWall(maze, cell, 'down')).toBe(hasWall(maze, cell + 12, 'up'));
      }
    }
  });

  test('every cat starts as far from the first snacks as the others', () => {
    for (const seed of seeds(10)) {
      const { maze, cats, snacks } = matchOf(4, seed).state;
      const runs = cats.map((cat) => String(snacks.map(({ cell }) => pathDistances(maze, cellOf(cat))[cell]).sort()));
      expect([new Set(cats.map(cellOf)).size, new Set(runs).size]).toEqual([4, 1]);
    }
  });

  test('of three cats, each starts once in each corner that is used', () => {
    const run = matchOf(3, 1, { seconds: 5 });
    const starts = [0, 1, 2].map(() => {
      playUntil(run, 'playing');
      const cells = run.state.cats.map(cellOf);
      playUntil(run, 'ready');
      return cells;
    });
    for (const player of [0, 1, 2]) expect(new Set(starts.map((cells) => cells[player]))).toEqual(new Set(starts[0]));
  });

  test.each([[[1, 0]], [[2, 0, 1]], [[3, 2, 1, 0]], [[1, 3, 0, 2]]])(
    'with the seats changed to %j, a match plays the same, and its result moves with them',
    (order) => {
      const reorder = (items) => order.map((player) => items[player]);
      const [run, moved] = [1, 2].map(() => matchOf(order.length, 3, { seconds: 20, chilliWaitTicks: 120 }));
      moved.state.cats = reorder(moved.state.cats);
      const bots = allBots(run, bot);
      let touches = 0;
      while (!run.over) {
        const inputs = bots();
        run.step(...inputs);
        moved.step(...reorder(inputs));
        touches += run.events.filter(({ name }) => name === 'touched').length;
        if (run.now % 60 === 0) expect(moved.state).toEqual({ ...run.state, cats: reorder(run.state.cats) });
      }
      expect(touches).toBeGreaterThan(3);
      expect([moved.status.scores, order[moved.status.winner]]).toEqual([
        reorder(run.status.scores),
        run.status.winner,
      ]);
    },
  );

  test.each([
    [0, [1, 1]],
    [5, [1, 0]],
    [-5, [0, 1]],
  ])('two cats run at one snack, the first with a lead of %i pixels, and get %j', (lead, snacks) => {
    const run = alley([2, 6]);
    run.state.snacks = [snackAt(4)];
    const [first, second] = run.state.cats;
    Object.assign(first, { x: first.x + lead, heading: 'right', isMoving: true });
    Object.assign(second, { heading: 'left', isMoving: true });
    playOut(
      run,
      () => [{ right: true }, { left: true }],
      run.now + 60,
      () => held(run).includes(1),
    );
    expect(held(run)).toEqual(snacks);
  });

  test('cats that reach the chilli together are both fast, and neither drops a snack', () => {
    const run = alley([2, 6]);
    run.state.chilli = 4;
    for (const cat of run.state.cats) cat.snacks = 5;
    const events = hold(run, 60, { right: true }, { left: true });
    expect([events.filter((name) => name === 'chilliEaten').length, held(run)]).toEqual([2, [5, 5]]);
  });

  test('two cats that are touched at once drop their snacks in the same places, whatever their seats', () => {
    const drop = (cells) => {
      const run = alley(cells);
      for (const cat of run.state.cats) {
        const fromFast = cellOf(cat) - 4;
        Object.assign(cat, { x: cat.x - 45 * fromFast, snacks: 5, chilliTicks: fromFast === 0 ? 99 : 0 });
      }
      hold(run, 1);
      return run.state.snacks;
    };
    expect(drop([3, 4, 5])).toHaveLength(6);
    expect(drop([5, 4, 3])).toEqual(drop([3, 4, 5]));
  });
});

describe('the chilli', () => {
  test('it makes a cat fast for five seconds', () => {
    const run = alley([0, 11]);
    run.state.chilli = 0;
    hold(run, 1);
    hold(run, 30, { right: true }, { left: true });
    const [fast, slow] = run.state.cats;
    expect([fast.x - 4, 1104 - slow.x]).toEqual([285, 180]);
    expect(hold(run, 269, { left: true })).not.toContain('cooled');
    expect([hold(run, 1), fast.pace]).toEqual([['cooled'], slow.pace]);
  });

  test.each([
    [7, 3],
    [2, 2],
    [0, 0],
  ])('a touched cat that holds %i snacks drops %i, once, however long the touch lasts', (snacks, dropped) => {
    const run = alley([4, 4]);
    run.state.cats[0].chilliTicks = 300;
    run.state.cats[1].snacks = snacks;
    expect(hold(run, 400).filter((name) => name === 'touched')).toHaveLength(1);
    expect([held(run), run.state.snacks.length]).toEqual([[0, snacks - dropped], dropped]);
  });

  test('a cat without one makes nobody drop anything', () => {
    const run = alley([4, 4]);
    run.state.cats[1].snacks = 5;
    hold(run, 60);
    expect(held(run)).toEqual([0, 5]);
  });

  test('a dropped snack can be eaten by anyone, once it has landed', () => {
    const run = alley([4, 8]);
    run.state.snacks = [{ ...snackAt(4), spawnTick: run.now, droppedFrom: 8 }];
    hold(run, run.tuning.flightTicks - 1);
    expect(held(run)).toEqual([0, 0]);
    hold(run, 1);
    expect(held(run)).toEqual([1, 0]);
  });

  test('it comes as far from one cat as from the other, to within a cell', () => {
    for (const seed of seeds(10)) {
      const run = matchOf(2, seed);
      playOut(run, randomPlayer(run), Infinity, ({ chilli }) => chilli !== undefined);
      const { maze, cats, chilli } = run.state;
      const [first, second] = cats.map((cat) => pathDistances(maze, chilli)[cellOf(cat)]);
      expect(Math.abs(first - second)).toBeLessThanOrEqual(1);
    }
  });
});

describe('a match', () => {
  test('nobody moves before the start, and a round lasts 60 seconds', () => {
    const run = matchOf(2);
    const before = run.state.cats.map(cellOf);
    playOut(run, randomPlayer(run), Infinity, ({ phase }) => phase === 'playing');
    expect([run.now, run.state.cats.map(cellOf)]).toEqual([180, before]);
    playUntil(run, 'result');
    expect(run.now).toBe(180 + 3600);
  });

  // biome-ignore format: one match to a line
  test.each([
    ['two rounds win it at once', [[1, 2], [1, 2]], { outcome: 'won', winner: 1, scores: [0, 2] }],
    ['rounds count before snacks', [[2, 1], [0, 30], [2, 1]], { outcome: 'won', winner: 0, scores: [2, 1] }],
    ['a level round goes to nobody', [[3, 3], [3, 3], [3, 4]], { outcome: 'won', winner: 1, scores: [0, 1] }],
    ['snacks decide between level cats', [[2, 1, 1], [1, 2, 1], [1, 1, 3]], { outcome: 'won', winner: 2, scores: [1, 1, 1] }],
    ['cats that are level on both draw', [[2, 1], [1, 2], [5, 5]], { outcome: 'drawn', winner: undefined, scores: [1, 1] }],
  ])('%s', (_, rounds, status) => {
    expect(decide(...rounds)).toMatchObject(status);
  });

  test('a replay checks every cat', () => {
    const run = matchOf(4);
    const checks = run.state.cats.map((cat) => {
      cat.x += 5;
      return run.check();
    });
    expect(new Set([matchOf(4).check(), ...checks]).size).toBe(5);
  });

  test('only Versus offers a number of players', () => {
    expect(new Run(wholeGame, { mode: 'versus', options: { players: '3' } }).status.scores).toEqual([0, 0, 0]);
    expect(() => new Run(wholeGame, { mode: 'arcade', options: { players: '3' } })).toThrow(/no choice of players/);
  });
});

describe('the view', () => {
  const textsOf = (run, seats) =>
    Object.values(new Scene(view).draw(run, { seats }).layers)
      .flatMap(({ commands }) => commands)
      .filter(({ kind }) => kind === 'text');

  test('four players each have four keys of their own', () => {
    const bindings = bindingsOf(view);
    const keys = bindings.flatMap((binding) => binding.keys);
    expect([bindings.filter((binding) => binding.keys.length > 0).length, new Set(keys).size]).toEqual([
      16,
      keys.length,
    ]);
  });

  test('the four cats differ in outline, and not only in colour', () => {
    const shapes = view.art.catEating.map(({ data }) => String(data.map((pixel) => Number(pixel !== 0))));
    expect(new Set(shapes).size).toBe(4);
  });

  test("the longest names are cut to fit their boards, and only an online player's own cat is pointed out", () => {
    const run = matchOf(2);
    const seats = [
      { name: '뷁'.repeat(20), isLocal: false },
      { name: 'W'.repeat(20), isLocal: true },
    ];
    const onBoards = textsOf(run, seats).filter(({ text, x }) => x > 1202 && text.endsWith('…'));
    expect(onBoards.map(({ text, x, scale }) => x + measureText(text, { scale }).width < 1486)).toEqual([true, true]);
    const countYou = (shown) => textsOf(run, shown).filter(({ text }) => text === 'YOU').length;
    expect([seats, [], seats.map((seat) => ({ ...seat, isLocal: true }))].map(countYou)).toEqual([1, 0, 0]);
  });
});
