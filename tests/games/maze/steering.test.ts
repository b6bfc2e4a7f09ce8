import { playOut, Run, randomPlayer } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { cellOf } from '../../../src/games/maze/arcade/cat.ts';
import { game } from '../../../src/games/maze/arcade/rules.ts';
import { hitsWall } from '../../../src/games/maze/arcade/walls.ts';
import { atPace, corridors, hold, PACES, snackAt, TOP_ROW } from './corridors.ts';

describe('turns', () => {
  test('a turn tapped early is taken at the next opening, at every speed and from every distance', () => {
    for (const pace of PACES) {
      for (let lead = 1; (lead * pace) / 12 < 300; lead++) {
        const run = corridors([TOP_ROW, [3, 15], [5, 17]], { tuning: atPace(pace) });
        hold(run, { right: true }, lead);
        hold(run, { down: true });
        hold(run, {}, 90);
        expect([pace, lead, cellOf(run.state.cat)]).toEqual([pace, lead, 15]);
      }
    }
  });

  test('two quick taps both count, and take the cat round a stall', () => {
    const run = corridors([TOP_ROW, [2, 14, 13, 12]]);
    hold(run, { right: true }, 30);
    hold(run, { down: true });
    hold(run, { left: true });
    hold(run, {}, 90);
    expect(cellOf(run.state.cat)).toBe(12);
  });

  test('a slow second tap replaces the first', () => {
    const run = corridors([TOP_ROW, [6, 18]]);
    hold(run, { right: true }, 5);
    hold(run, { down: true }, 20);
    hold(run, { right: true }, 250);
    expect(cellOf(run.state.cat)).toBe(11);
  });

  test('the cat turns back in the very tick of the tap, between cells too', () => {
    const run = corridors([TOP_ROW]);
    hold(run, { right: true }, 10);
    const { x } = run.state.cat;
    hold(run, { left: true });
    expect(run.state.cat.x).toBeLessThan(x);
  });

  test.each([
    [15, 14],
    [20, 11],
  ])('a tap %i pixels past an opening ends in cell %i', (past, cell) => {
    const run = corridors([TOP_ROW, [2, 14]], { tuning: atPace(60) });
    hold(run, { right: true }, (200 + past) / 5);
    hold(run, { down: true });
    hold(run, {}, 250);
    expect(cellOf(run.state.cat)).toBe(cell);
  });

  test('the pace stops at its cap', () => {
    const run = corridors([TOP_ROW], { tuning: { pace: 101 } });
    run.state.snacks = [1, 2, 3].map(snackAt);
    hold(run, { right: true }, 40);
    expect([run.state.eaten, run.state.cat.pace]).toEqual([3, 102]);
  });
});

describe('at any pace', () => {
  test('no speed passes over a snack', () => {
    for (const pace of PACES) {
      const run = corridors([TOP_ROW], { tuning: atPace(pace) });
      const snacks = [2, 3, 7].map(snackAt);
      run.state.snacks = [...snacks];
      hold(run, { right: true }, 150);
      expect(run.state.snacks.filter((snack) => snacks.includes(snack))).toEqual([]);
    }
  });

  test('no speed passes through a wall', () => {
    for (const pace of PACES) {
      const stopped = corridors(
        [
          [0, 1, 2],
          [3, 4],
        ],
        { tuning: atPace(pace) },
      );
      hold(stopped, { right: true }, 90);
      expect(stopped.state.cat.x).toBe(204);

      const run = new Run(game, { seed: pace, tuning: atPace(pace) });
      playOut(run, randomPlayer(run), 600, ({ maze, cat, rebuild }) => !rebuild && hitsWall(maze, cat));
      expect(run.now).toBe(600);
    }
  });
});
