import { MissionTracker, Run } from 'oraksil';
import { expect, test } from 'vitest';
import { cellOf } from '../../../src/games/maze/arcade/cat.ts';
import { missions } from '../../../src/games/maze/arcade/missions.ts';
import { game } from '../../../src/games/maze/arcade/rules.ts';
import { snackAt } from './corridors.ts';

test.each([
  [0, 20],
  [200, 21],
])('with a wait of %i ticks after the first snack, a chain of twenty takes %i snacks', (wait, needed) => {
  const run = new Run(game, { tuning: { snacksPerMarket: 50 } });
  const tracker = new MissionTracker(missions.filter(({ id }) => id === 'long-chain'));
  while (tracker.progress[0].doneAt === undefined && !run.over) {
    if (run.now === 0 || run.now > wait) run.state.snacks[0] = snackAt(cellOf(run.state.cat));
    run.step();
    tracker.update(run);
  }
  expect(run.state.eaten).toBe(needed);
});
