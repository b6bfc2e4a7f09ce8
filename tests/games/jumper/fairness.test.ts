import { Run } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { causeOf } from '../../../src/games/jumper/arcade/bot/causes.ts';
import { newPlatform } from '../../../src/games/jumper/arcade/course.ts';
import { jumper } from '../../../src/games/jumper/rules.ts';
import { play } from '../../support/runs.ts';
import { addEnemy, addMeteor, emptySky, standOn } from './setup.ts';

/** An Arcade run with the rabbit on a lone platform near the bottom of the screen, and nothing below it. */
function onLedge(revision, kind = 'solid') {
  const run = new Run(jumper, { revision });
  Object.assign(run.state, { platforms: [], pickups: [], enemies: [], sectionsBuilt: 999, meteorWaitTicks: 1e6 });
  standOn(run, kind, kind === 'moving' ? 10 : 0);
  run.state.camera.y = -600;
  return run;
}

/** Holds an input until the hearts are gone, and gives the ticks between one lost heart and the next. */
function gapsBetweenLosses(run, input) {
  const ticks = [];
  while (run.state.hearts > 0 && run.now < 1000) {
    const { hearts } = run.state;
    run.step(input);
    if (run.state.hearts < hearts) ticks.push(run.now);
  }
  return ticks.slice(1).map((tick, index) => tick - ticks[index]);
}

describe('one mistake costs one heart', () => {
  test('a held key cannot walk the rabbit off again within 110 ticks, as it could on revision 1', () => {
    const [before, now] = [1, 2].map((revision) => gapsBetweenLosses(onLedge(revision), { right: true }));
    expect([before.length, now.length]).toEqual([2, 2]);
    expect(Math.max(...before)).toBeLessThan(60);
    expect(Math.min(...now)).toBeGreaterThanOrEqual(110);
  });

  test.each([
    [1, 1],
    [2, 2],
  ])('on revision %i, a hit and then a fall leave %i', (revision, hearts) => {
    const run = onLedge(revision);
    addMeteor(run, 240, -120, 8);
    expect(play(run, 50, { right: true })).toEqual(expect.arrayContaining(['hurt', 'rescued']));
    expect(run.state.hearts).toBe(hearts);
  });
});

test.each(['arcade', 'classic'])('in %s, doing nothing costs no heart in the first five seconds', (mode) => {
  for (let seed = 1; seed <= 200; seed++) {
    const run = new Run(jumper, { mode, seed });
    play(run, 300);
    expect([seed, run.state.hearts]).toEqual([seed, run.tuning.hearts]);
  }
});

describe('the bot names what cost a heart', () => {
  function firstCause(run, input = {}) {
    while (run.now < 200) {
      run.step(input);
      const cause = run.events.map((event) => causeOf(event, run.state)).find(Boolean);
      if (cause) return cause;
    }
    return undefined;
  }

  test.each([
    ['toad', 'toad'],
    ['magpie', 'magpie'],
    ['wisp', 'goblin fire'],
  ])('a %s', (kind, cause) => {
    const run = emptySky();
    addEnemy(run, kind, 300, -14);
    expect(firstCause(run, { right: true })).toBe(cause);
  });

  test('a meteor, though an enemy is in view', () => {
    const run = emptySky();
    addEnemy(run, 'toad', 100, -14);
    addMeteor(run, 240, -100, 4);
    expect(firstCause(run)).toBe('meteor');
  });

  test.each([
    ['solid', false, 'step off an edge'],
    ['solid', true, 'missed jump'],
    ['moving', false, 'fall from a plank'],
    ['crumbling', true, 'fall from bricks'],
  ])('a fall from a %s platform, with a jump: %s', (kind, jump, cause) => {
    const run = onLedge(2, kind);
    run.state.platforms.push(newPlatform('solid', 0, -500, 64));
    play(run, 2);
    expect(firstCause(run, { right: true, jump })).toBe(cause);
  });
});
