import { playOut, Run, randomPlayer } from 'oraksil';
import { hasWall } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { cellOf } from '../../../src/games/maze/cat.ts';
import { hitsWall } from '../../../src/games/maze/grid.ts';
import { maze } from '../../../src/games/maze/rules.ts';
import { hold, snackAt, TOP_ROW, yard } from './yard.ts';

/** Every pace of Arcade, and some far beyond its cap. */
const PACES = [...Array.from({ length: 40 }, (_, step) => 63 + step), 150, 333, 600];
const atPace = (pace) => ({ pace, topPace: pace });

describe('Arcade', () => {
  test('a turn tapped early is taken at the next opening, at every speed and from every distance', () => {
    for (const pace of PACES) {
      for (let lead = 1; (lead * pace) / 12 < 300; lead++) {
        const run = yard([TOP_ROW, [3, 15], [5, 17]], { tuning: atPace(pace) });
        hold(run, { right: true }, lead);
        hold(run, { down: true });
        hold(run, {}, 90);
        expect([pace, lead, cellOf(run.state.cat)]).toEqual([pace, lead, 15]);
      }
    }
  });

  test('two quick taps both count, and take the cat round a stall', () => {
    const run = yard([TOP_ROW, [2, 14, 13, 12]]);
    hold(run, { right: true }, 30);
    hold(run, { down: true });
    hold(run, { left: true });
    hold(run, {}, 90);
    expect(cellOf(run.state.cat)).toBe(12);
  });

  test('a slow second tap is a change of mind', () => {
    const run = yard([TOP_ROW, [6, 18]]);
    hold(run, { right: true }, 5);
    hold(run, { down: true }, 20);
    hold(run, { right: true }, 250);
    expect(cellOf(run.state.cat)).toBe(11);
  });

  test('the cat turns back in the very tick of the tap, between cells too', () => {
    const run = yard([TOP_ROW]);
    hold(run, { right: true }, 10);
    const { x } = run.state.cat;
    hold(run, { left: true });
    expect(run.state.cat.x).toBeLessThan(x);
  });

  test.each([
    [15, 14],
    [20, 11],
  ])('a tap %i pixels past an opening ends in cell %i', (past, cell) => {
    const run = yard([TOP_ROW, [2, 14]], { tuning: atPace(60) });
    hold(run, { right: true }, (200 + past) / 5);
    hold(run, { down: true });
    hold(run, {}, 250);
    expect(cellOf(run.state.cat)).toBe(cell);
  });

  test('the pace stops at its cap', () => {
    const run = yard([TOP_ROW], { tuning: { pace: 101 } });
    run.state.snacks = [1, 2, 3].map(snackAt);
    hold(run, { right: true }, 40);
    expect([run.state.eaten, run.state.cat.pace]).toEqual([3, 102]);
  });
});

describe.each(['arcade', 'classic'])('in %s', (mode) => {
  test('no speed passes over a snack', () => {
    for (const pace of PACES) {
      const run = yard([TOP_ROW], { mode, tuning: atPace(pace) });
      const snacks = [2, 3, 7].map(snackAt);
      run.state.snacks = [...snacks];
      hold(run, { right: true }, 150);
      expect(run.state.snacks.filter((snack) => snacks.includes(snack))).toEqual([]);
    }
  });

  test('no speed passes through a wall', () => {
    for (const pace of PACES) {
      const stopped = yard(
        [
          [0, 1, 2],
          [3, 4],
        ],
        { mode, tuning: atPace(pace) },
      );
      hold(stopped, { right: true }, 90);
      expect(stopped.state.cat.x).toBe(204);

      const run = new Run(maze, { mode, seed: pace, tuning: atPace(pace) });
      playOut(run, randomPlayer(run), 600, ({ alleys, cat, rebuild }) => !rebuild && hitsWall(alleys, cat));
      expect(run.now).toBe(600);
    }
  });
});

describe('Classic', () => {
  test('an early tap is lost, and a held key turns', () => {
    const cellAfter = (ticksHeld) => {
      const run = yard([TOP_ROW, [3, 15]], { mode: 'classic' });
      hold(run, { right: true }, 45);
      hold(run, { down: true }, ticksHeld);
      hold(run, {}, 200);
      return cellOf(run.state.cat);
    };
    expect([cellAfter(1), cellAfter(20)]).toEqual([11, 15]);
  });

  test('a snack scores one and adds ten steps a second', () => {
    const run = yard([TOP_ROW], { mode: 'classic' });
    run.state.snacks = [snackAt(1)];
    hold(run, { right: true }, 20);
    run.state.snacks = [];
    const { x } = run.state.cat;
    hold(run, {}, 60);
    expect([run.state.score, run.state.cat.x - x]).toEqual([1, 70 * 5]);
  });

  test('the round stops at zero after sixty seconds, and then shows its result', () => {
    const run = new Run(maze, { mode: 'classic' });
    expect(hold(run, {}, 3599)).not.toContain('closed');
    expect(hold(run, {})).toContain('closed');
    const { x, y } = run.state.cat;
    hold(run, hasWall(run.state.alleys, 0, 'right') ? { down: true } : { right: true }, 60);
    expect([run.state.cat.x, run.state.cat.y, run.status.outcome]).toEqual([x, y, 'lost']);
  });
});
