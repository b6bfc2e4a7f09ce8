import { Run, seededRandom } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { game, generateLand, makeColumn, repairLand, roundCorners } from '../../../src/games/runner/classic/rules.ts';
import { play } from '../../support/runs.ts';
import { seeds } from '../../support/seeds.ts';
import { jumpHeight, SKETCH_AT, sketchedRun } from './sketch.ts';

const runOver = (sketch) => sketchedRun(new Run(game), sketch, makeColumn);

describe('the map', () => {
  test('the whole map is there at the start, with solid, clear ends', () => {
    for (const seed of seeds(100)) {
      const { land } = new Run(game, { seed }).state;
      expect(land).toHaveLength(200);
      const ends = [...land.slice(0, 5), ...land.slice(-5)];
      expect(ends.filter(({ depth, feature }) => depth < 0 || feature === 'spike')).toEqual([]);
    }
  });

  test('a run of spikes is cut to four', () => {
    const land = Array.from({ length: 20 }, (_, index) => ({ ...makeColumn(index, 0), feature: 'spike' }));
    repairLand(land);
    expect(land.map(({ feature }) => (feature === 'spike' ? '^' : '-')).join('')).toBe('-----^^^^-^^^^------');
  });

  test('the repair leaves the middle of the map as it was generated', () => {
    for (const seed of seeds(20)) {
      const [raw, repaired] = [0, 1].map(() => generateLand(200, 0, seededRandom(seed), seededRandom(seed, 'spikes')));
      repairLand(repaired);
      roundCorners(repaired);
      expect(repaired.slice(6, -6)).toEqual(raw.slice(6, -6));
    }
  });
});

describe('playing', () => {
  test('the child runs both ways at 7, and cannot leave the map', () => {
    const run = runOver('');
    play(run, 10, { right: true });
    expect(run.state.child.x).toBe(490);
    play(run, 10, { left: true });
    expect(run.state.child.x).toBe(420);
    play(run, 100, { left: true });
    expect(run.state.child).toMatchObject({ x: 15, y: 550 });
  });

  test('every jump is the same', () => {
    expect(jumpHeight(runOver(''), 1)).toBeCloseTo(154);
    expect(jumpHeight(runOver(''), 50)).toBeCloseTo(154);
  });

  test.each(['_____', '##########'])('a jump clears %s', (sketch) => {
    const run = runOver(sketch);
    play(run, sketch[0] === '_' ? 25 : 10, { right: true });
    play(run, 60, { right: true, jump: true });
    expect(run.state.child.grounded).toBe(true);
    expect(run.state.child.x).toBeGreaterThan(SKETCH_AT + 250);
  });

  test.each([
    [10 - 15, 0, 'running'],
    [10 - 14, 0, 'spiked'],
    [34 + 15, 0, 'spiked'],
    [34 + 16, 0, 'running'],
    [22, 32, 'running'],
    [22, 31, 'spiked'],
  ])('%i pixels into a spiked column and falling from %i up, the child is %s', (x, height, phase) => {
    const run = runOver('^');
    Object.assign(run.state.child, { x: SKETCH_AT + x, y: 550 - height });
    play(run, 1);
    expect(run.state.phase).toBe(phase);
  });

  test.each(['^', '___'])('%s loses the run', (sketch) => {
    const run = runOver(sketch);
    play(run, 200, { right: true });
    expect(run.status.outcome).toBe('lost');
  });

  test('the flag wins, and sooner is worth more', () => {
    const [quick, slow] = [0, 100].map((wait) => {
      const run = runOver('');
      play(run, wait);
      play(run, 1600, { right: true });
      return run.status;
    });
    expect([quick.outcome, quick.score - slow.score]).toEqual(['won', 100]);
  });
});
