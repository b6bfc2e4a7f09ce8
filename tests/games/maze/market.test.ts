import { attemptGoal, botPlayer, idlePlayer, playOut, Run, seededRandom } from 'oraksil';
import { backtrackerMaze, mazeExits, pathDistances, primMaze } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { tuningOf } from '../../../src/core/play/tuning.ts';
import { cellOf, newCat } from '../../../src/games/maze/arcade/cat.ts';
import { newDog } from '../../../src/games/maze/arcade/dogs.ts';
import { planMarket } from '../../../src/games/maze/arcade/market.ts';
import { game } from '../../../src/games/maze/arcade/rules.ts';
import { TUNING } from '../../../src/games/maze/arcade/tuning.ts';
import { hitsWall } from '../../../src/games/maze/arcade/walls.ts';
import { bot } from '../../../src/games/maze/bot.ts';
import { cellAt } from '../../../src/games/maze/grid.ts';
import { seeds } from '../../support/seeds.ts';
import { corridors, hold, snackAt, TOP_ROW } from './corridors.ts';

const tuning = tuningOf(TUNING);
const setupOf = (seed, changes = {}) => ({
  tuning: { ...tuning, ...changes },
  course: (name, n) => seededRandom(seed, name, n),
});

/** Puts a snack under the cat and plays the tick in which it is eaten. */
function feed(run) {
  run.state.snacks[0] = snackAt(cellOf(run.state.cat));
  return hold(run, {});
}

describe('chains', () => {
  test('each quick snack raises the multiplier, up to nine, and adds time', () => {
    const run = new Run(game, { tuning: { snacksPerMarket: 50 } });
    const gains = Array.from({ length: 11 }, () => {
      const { score, ticksLeft } = run.state;
      feed(run);
      return [run.state.score - score, run.state.ticksLeft - ticksLeft + 1];
    });
    expect(gains.map(([points]) => points)).toEqual([10, 20, 30, 40, 50, 60, 70, 80, 90, 90, 90]);
    expect(gains.map(([, ticks]) => ticks)).toEqual([0, ...new Array(10).fill(tuning.bonusTicks)]);
  });

  test.each([
    [tuning.chainTicks - 2, 2],
    [tuning.chainTicks - 1, 1],
  ])('after a wait of %i ticks the next snack counts %i times', (wait, chain) => {
    const run = new Run(game);
    feed(run);
    hold(run, {}, wait);
    feed(run);
    expect(run.state.chain).toBe(chain);
  });

  test('later markets add less time, but always some', () => {
    const bonusIn = (market) => {
      const run = new Run(game);
      run.state.market = market;
      feed(run);
      feed(run);
      return run.events.find(({ name }) => name === 'timeGained').value;
    };
    expect([0, 1, 30].map(bonusIn)).toEqual([
      tuning.bonusTicks,
      tuning.bonusTicks - tuning.bonusLoss,
      tuning.leastBonus,
    ]);
  });
});

describe('the golden snack', () => {
  const withGolden = (seed) => {
    const run = new Run(game, { seed });
    for (let snack = 0; snack < tuning.goldenAfter; snack++) feed(run);
    return run;
  };

  test('it is far, lasts long enough to be run to, and then goes', () => {
    for (const seed of seeds(20)) {
      const run = withGolden(seed);
      const { maze, cat, golden } = run.state;
      const steps = pathDistances(maze, cellOf(cat))[golden.cell];
      expect(steps).toBeGreaterThan(tuning.farthest);
      expect(golden.ticksLeft).toBeGreaterThan((steps * 20 * 60) / cat.pace);
      expect(golden.ticksLeft).toBeLessThan(10 * 60);
      expect(hold(run, {}, golden.ticksLeft)).toContain('goldenWent');
      expect(run.state.golden).toBeUndefined();
    }
  });

  test('it is worth five snacks and four seconds', () => {
    const run = withGolden(1);
    const { score, ticksLeft, chain, golden } = run.state;
    run.state.cat = newCat(60, golden.cell);
    hold(run, {});
    expect([run.state.score - score, run.state.ticksLeft - ticksLeft + 1]).toEqual([50 * (chain + 1), 240]);
  });
});

describe('dogs', () => {
  const withDog = (napTicks) => {
    const run = corridors([TOP_ROW], { from: 1 });
    run.state.market = 1;
    run.state.dogs = [{ ...newDog([3, 2, 1, 0], 0, tuning), napTicks }];
    return run;
  };

  test('a dog costs five seconds and the chain, once, and the cat goes on', () => {
    const run = withDog(0);
    Object.assign(run.state, { chain: 5, chainTicks: 999 });
    const events = hold(run, {}, 100);
    expect(events.filter((name) => name === 'caught')).toHaveLength(1);
    expect([run.state.ticksLeft, run.state.chain, run.status.outcome]).toEqual([3600 - 100 - 300, 0, 'playing']);
  });

  test('two dogs at once cost what one does, and a cat that runs on a second later is not caught again', () => {
    const run = withDog(0);
    run.state.dogs.push({ ...run.state.dogs[0] });
    playOut(run, idlePlayer(), 300, ({ cat }) => cat.safeTicks > 0);
    const events = [...hold(run, {}, 60), ...hold(run, { right: true }, 240)];
    expect([events.includes('caught'), run.state.ticksLeft]).toEqual([false, 3600 - run.now - tuning.dogCost]);
  });

  test('a sleeping dog catches nobody', () => {
    expect(hold(withDog(75), { right: true }, 70)).not.toContain('caught');
  });

  test('the fastest cat cannot slip through a dog', () => {
    const run = withDog(0);
    run.state.cat.pace = 1800;
    expect(hold(run, { right: true }, 10)).toContain('caught');
  });

  test('a dog walks the whole of its patrol route, there and back, and never leaves it', () => {
    const run = withDog(0);
    const cells = [];
    playOut(run, idlePlayer(), 300, ({ dogs }) => void cells.push(cellAt(dogs[0])));
    expect(cells.filter((cell, tick) => cell !== cells[tick - 1]).slice(0, 7)).toEqual([3, 2, 1, 0, 1, 2, 3]);
  });

  test('one joins with each rebuild, up to three, and there is always a way round them all', () => {
    for (const seed of seeds(40)) {
      for (let market = 0; market < 8; market++) {
        const { maze, patrols } = planMarket(market, setupOf(seed));
        expect(patrols).toHaveLength(Math.min(market, 3));
        expect(
          patrols.every((patrol) =>
            patrol.slice(1).every((cell, index) => mazeExits(maze, patrol[index]).includes(cell)),
          ),
        ).toBe(true);
        const others = [...maze.walls.keys()].filter((cell) => !patrols.flat().includes(cell));
        const distances = pathDistances(maze, others[0], patrols.flat());
        expect(others.filter((cell) => distances[cell] === Infinity)).toEqual([]);
      }
    }
  });
});

describe('rebuilds', () => {
  test('the backtracker and Prim take turns, and loops are opened in both', () => {
    for (const [market, carve] of [backtrackerMaze, primMaze, backtrackerMaze].entries()) {
      const carved = carve(12, 9, seededRandom(7, 'market', market));
      expect(planMarket(market, setupOf(7, { loopShare: 0, mostDogs: 0 })).maze).toEqual(carved);
      const { maze } = planMarket(market, setupOf(7, { mostDogs: 0 }));
      expect([...maze.walls.keys()].flatMap((cell) => mazeExits(maze, cell)).length / 2).toBeGreaterThan(107);
    }
  });

  test('the tenth snack begins one, which stops the clock and keeps a turn tapped meanwhile', () => {
    const run = new Run(game);
    for (let snack = 1; snack < 10; snack++) expect(feed(run)).not.toContain('rebuilding');
    expect(feed(run)).toContain('rebuilding');
    const { ticksLeft, maze } = run.state;
    const [exit] = mazeExits(maze, 0);
    hold(run, exit === 1 ? { right: true } : { down: true });
    expect(hold(run, {}, tuning.rebuildTicks - 1)).toContain('rebuilt');
    expect(run.state.ticksLeft).toBe(ticksLeft);
    hold(run, {}, 12);
    expect(cellOf(run.state.cat)).toBe(exit);
  });

  test.each(seeds(6))('on seed %i none traps the cat or cuts off a snack, and snacks keep apart', (seed) => {
    const run = new Run(bot.game, { seed });
    let rebuilds = 0;
    playOut(run, botPlayer(run, bot), Infinity, ({ maze, cat, snacks, golden, dogs, rebuild }) => {
      if (rebuild || !run.events.some(({ name }) => name === 'ate' || name === 'rebuilt')) return false;
      const cells = [...snacks, ...(golden ? [golden] : [])].map(({ cell }) => cell);
      const patrols = dogs.flatMap(({ patrol }) => patrol);
      const distances = pathDistances(maze, cellOf(cat));
      expect(snacks).toHaveLength(3);
      expect(hitsWall(maze, cat)).toBe(false);
      expect(cells.filter((cell) => distances[cell] === Infinity || patrols.includes(cell))).toEqual([]);
      expect(new Set(cells).size).toBe(cells.length);
      const newest = snacks.toSorted((a, b) => b.spawnTick - a.spawnTick)[0];
      expect(distances[newest.cell]).toBeGreaterThanOrEqual(tuning.nearest - 1);
      expect(distances[newest.cell]).toBeLessThanOrEqual(tuning.farthest + 1);
      if (run.events.some(({ name }) => name === 'rebuilt')) {
        expect(maze).toEqual(planMarket(++rebuilds, setupOf(seed)).maze);
      }
      return rebuilds === 4;
    });
    expect(rebuilds).toBe(4);
  });
});

test.each(['arcade', 'classic'])('in %s the bot reaches the goal, and an idle cat does not', (mode) => {
  for (const seed of seeds(3)) {
    expect(attemptGoal(bot, { mode, seed }).reached).toBe(true);
    expect(attemptGoal(bot, { mode, seed }, idlePlayer).reached).toBe(false);
  }
});

test.each([['arcade', {}], ['classic', {}], ...['2', '3', '4'].map((players) => ['versus', { players }])])(
  'in %s %j, a cat that does nothing loses nothing but time in the first five seconds',
  (mode, options) => {
    for (const seed of seeds(5)) {
      const run = new Run(bot.game, { mode, options, seed });
      expect([hold(run, {}, 300).filter((name) => /caught|touched|closed|Ended/.test(name)), run.over]).toEqual([
        [],
        false,
      ]);
    }
  },
);

test.each([
  ['the clock, with no chain', {}, 0],
  ['the clock, during a chain', { chain: 4, chainTicks: 99 }, 0],
  ['the clock, just after a dog', {}, 100],
])('the bot can name the end of a run as %s', (cause, changes, safeTicks) => {
  const run = new Run(bot.game);
  Object.assign(run.state, changes, { ticksLeft: 1 });
  run.state.cat.safeTicks = safeTicks;
  run.step();
  expect(run.events.map((event) => bot.causeOf(event, run.state))).toEqual([cause]);
});
