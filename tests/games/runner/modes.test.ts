import { attemptGoal, idlePlayer, playOut, Run, randomPlayer } from 'oraksil';
import { expect, test } from 'vitest';
import { bot } from '../../../src/games/runner/bot.ts';
import { runner } from '../../../src/games/runner/rules.ts';
import { seeds } from '../../support/seeds.ts';

test('the channels and the modes are in their released order', () => {
  expect(Object.keys(runner.channels)).toEqual(['left', 'right', 'jump', 'slide', 'toss']);
  expect(Object.keys(runner.modes)).toEqual(['arcade', 'classic']);
});

test("Classic's replays are checked against firstCakes, as they were at release", () => {
  const { state } = new Run(runner, { mode: 'classic', tuning: { firstCakes: 3 } });
  expect(runner.observe(state).slice(2)).toEqual([0, 3]);
});

test.each(['arcade', 'classic'])('in %s no way of playing gets the child into the ground', (mode) => {
  for (const seed of seeds(20)) {
    const run = new Run(runner, {
      mode,
      seed,
      tuning: { runSpeed: 14, stuckCost: 0.1, wallCost: 0, stumbleCost: 0 },
    });
    const isBuried = ({ child, land }) =>
      [-14.9, 14.9].some((side) => {
        const column = land.find(({ x, width }) => x <= child.x + side && child.x + side < x + width);
        return column.depth >= 0 && !column.oneWay && child.y > column.y;
      });
    playOut(run, randomPlayer(run), 2000, (state) => state.phase !== 'running' || isBuried(state));
    expect(isBuried(run.state), `seed ${seed}`).toBe(false);
  }
});

test.each(['arcade', 'classic'])('in %s the check fails with a weak jump or an idle player', (mode) => {
  expect(attemptGoal(bot, { mode, seed: 1, tuning: { jumpSpeed: 12 } }).reached).toBe(false);
  expect(attemptGoal(bot, { mode, seed: 1 }, idlePlayer).reached).toBe(false);
});

test.each(['arcade', 'classic'])('in %s nothing ends the run of a player who does nothing for five seconds', (mode) => {
  for (const seed of seeds(100)) {
    const run = new Run(runner, { mode, seed });
    playOut(run, idlePlayer(), 300);
    expect(run.state.phase, `seed ${seed}`).toBe('running');
  }
});
