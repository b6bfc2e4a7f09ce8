import { attemptGoal, botPlayer, idlePlayer, playOut, Run, seededRandom } from 'oraksil';
import { backtrackerMaze, mazeExits, pathDistances, primMaze } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { tuningOf } from '../../../src/core/play/tuning.ts';
import { bot } from '../../../src/games/maze/bot.ts';
import { cellOf, newCat } from '../../../src/games/maze/cat.ts';
import { newDog } from '../../../src/games/maze/dogs.ts';
import { cellAt, hitsWall } from '../../../src/games/maze/grid.ts';
import { planMarket } from '../../../src/games/maze/market.ts';
import { maze } from '../../../src/games/maze/rules.ts';
import { arcade } from '../../../src/games/maze/tuning.ts';
import { seeds } from '../../support/seeds.ts';
import { hold, snackAt, TOP_ROW, yard } from './yard.ts';

const tuning = tuningOf(arcade);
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
    const run = new Run(maze, { tuning: { snacksPerMarket: 50 } });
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
    const run = new Run(maze);
    feed(run);
    hold(run, {}, wait);
    feed(run);
    expect(run.state.chain).toBe(chain);
  });

  test('later markets add less time, but always some', () => {
    const bonusIn = (market) => {
      const run = new Run(maze);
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
    const run = new Run(maze, { seed });
    for (let snack = 0; snack < tuning.goldenAfter; snack++) feed(run);
    return run;
  };

  test('it is far, lasts long enough to be run to, and then goes', () => {
    for (const seed of seeds(20)) {
      const run = withGolden(seed);
      const { alleys, cat, golden } = run.state;
      const steps = pathDistances(alleys, cellOf(cat))[golden.cell];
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
    const run = yard([TOP_ROW], { from: 1 });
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

  test('a sleeping dog catches nobody', () => {
    expect(hold(withDog(75), { right: true }, 70)).not.toContain('caught');
  });

  test('the fastest cat cannot slip through a dog', () => {
    const run = withDog(0);
    run.state.cat.pace = 1800;
    expect(hold(run, { right: true }, 10)).toContain('caught');
  });

  test('a dog walks the whole of its beat, there and back, and never leaves it', () => {
    const run = withDog(0);
    const cells = [];
    playOut(run, idlePlayer(), 300, ({ dogs }) => void cells.push(cellAt(dogs[0])));
    expect(cells.filter((cell, tick) => cell !== cells[tick - 1]).slice(0, 7)).toEqual([3, 2, 1, 0, 1, 2, 3]);
  });

  test('one joins with each rebuild, up to three, and there is always a way round them all', () => {
    for (const seed of seeds(40)) {
      for (let market = 0; market < 8; market++) {
        const { alleys, beats } = planMarket(market, setupOf(seed));
        expect(beats).toHaveLength(Math.min(market, 3));
        expect(
          beats.every((beat) => beat.slice(1).every((cell, index) => mazeExits(alleys, beat[index]).includes(cell))),
        ).toBe(true);
        const others = [...alleys.walls.keys()].filter((cell) => !beats.flat().includes(cell));
        const distances = pathDistances(alleys, others[0], beats.flat());
        expect(others.filter((cell) => distances[cell] === Infinity)).toEqual([]);
      }
    }
  });
});

describe('rebuilds', () => {
  test('the backtracker and Prim take turns, and loops are opened in both', () => {
    for (const [market, carve] of [backtrackerMaze, primMaze, backtrackerMaze].entries()) {
      const carved = carve(12, 9, seededRandom(7, 'market', market));
      expect(planMarket(market, setupOf(7, { loopShare: 0, mostDogs: 0 })).alleys).toEqual(carved);
      const { alleys } = planMarket(market, setupOf(7, { mostDogs: 0 }));
      expect([...alleys.walls.keys()].flatMap((cell) => mazeExits(alleys, cell)).length / 2).toBeGreaterThan(107);
    }
  });

  test('the tenth snack begins one, which stops the clock and keeps a turn tapped meanwhile', () => {
    const run = new Run(maze);
    for (let snack = 1; snack < 10; snack++) expect(feed(run)).not.toContain('rebuilding');
    expect(feed(run)).toContain('rebuilding');
    const { ticksLeft, alleys } = run.state;
    const [exit] = mazeExits(alleys, 0);
    hold(run, exit === 1 ? { right: true } : { down: true });
    expect(hold(run, {}, tuning.rebuildTicks - 1)).toContain('rebuilt');
    expect(run.state.ticksLeft).toBe(ticksLeft);
    hold(run, {}, 12);
    expect(cellOf(run.state.cat)).toBe(exit);
  });

  test.each(seeds(6))('on seed %i none traps the cat or cuts off a snack, and snacks keep apart', (seed) => {
    const run = new Run(maze, { seed });
    let rebuilds = 0;
    playOut(run, botPlayer(run, bot), Infinity, ({ alleys, cat, snacks, golden, dogs, rebuild }) => {
      if (rebuild || !run.events.some(({ name }) => name === 'ate' || name === 'rebuilt')) return false;
      const cells = [...snacks, ...(golden ? [golden] : [])].map(({ cell }) => cell);
      const beats = dogs.flatMap(({ beat }) => beat);
      const distances = pathDistances(alleys, cellOf(cat));
      expect(snacks).toHaveLength(3);
      expect(hitsWall(alleys, cat)).toBe(false);
      expect(cells.filter((cell) => distances[cell] === Infinity || beats.includes(cell))).toEqual([]);
      expect(new Set(cells).size).toBe(cells.length);
      const newest = snacks.toSorted((a, b) => b.servedAt - a.servedAt)[0];
      expect(distances[newest.cell]).toBeGreaterThanOrEqual(tuning.nearest - 1);
      expect(distances[newest.cell]).toBeLessThanOrEqual(tuning.farthest + 1);
      if (run.events.some(({ name }) => name === 'rebuilt')) {
        expect(alleys).toEqual(planMarket(++rebuilds, setupOf(seed)).alleys);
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
