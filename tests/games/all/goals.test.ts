import { attemptGoal, idlePlayer } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { MODES } from '../../support/five.ts';
import { seeds } from '../../support/seeds.ts';

describe.each(MODES)('$id $mode', ({ mode, bot }) => {
  test.each(seeds(5))('the bot reaches the goal on seed %i', (seed) => {
    expect(attemptGoal(bot, { mode, seed }).reached).toBe(true);
  });

  test('an idle player never does', () => {
    expect(seeds(20).filter((seed) => attemptGoal(bot, { mode, seed }, idlePlayer).reached)).toEqual([]);
  });
});
