import { botPlayer, playOut, Run, randomPlayer } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { bot } from '../../../src/games/runner/bot.ts';
import { columnAt } from '../../../src/games/runner/columns.ts';
import { runner } from '../../../src/games/runner/rules.ts';
import { play } from '../../support/runs.ts';
import { seeds } from '../../support/seeds.ts';
import { gapOf, over, SKETCH_AT } from './staging.ts';

function jumpHeight(mode, heldTicks) {
  const run = over('', mode);
  let top = 550;
  for (let tick = 0; tick < 50; tick++) {
    run.step({ jump: tick < heldTicks });
    top = Math.min(top, run.state.child.y);
  }
  return 550 - top;
}

describe('Classic', () => {
  test('the child runs both ways at 7, and cannot leave the map', () => {
    const run = over('', 'classic');
    play(run, 10, { right: true });
    expect(run.state.child.x).toBe(490);
    play(run, 10, { left: true });
    expect(run.state.child.x).toBe(420);
    play(run, 100, { left: true });
    expect(run.state.child).toMatchObject({ x: 15, y: 550 });
  });

  test('every jump is the same', () => {
    expect(jumpHeight('classic', 1)).toBeCloseTo(154);
    expect(jumpHeight('classic', 50)).toBeCloseTo(154);
  });

  test.each(['_____', '##########'])('a jump clears %s', (sketch) => {
    const run = over(sketch, 'classic');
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
  ])('%i pixels into a spiked column and falling from %i up, the child is %s', (x, height, fate) => {
    const run = over('^', 'classic');
    Object.assign(run.state.child, { x: SKETCH_AT + x, y: 550 - height });
    play(run, 1);
    expect(run.state.fate).toBe(fate);
  });

  test.each(['^', '___'])('%s loses the run', (sketch) => {
    const run = over(sketch, 'classic');
    play(run, 200, { right: true });
    expect(run.status.outcome).toBe('lost');
  });

  test('the flag wins, and sooner is worth more', () => {
    const [quick, slow] = [0, 100].map((wait) => {
      const run = over('', 'classic');
      play(run, wait);
      play(run, 1600, { right: true });
      return run.status;
    });
    expect([quick.outcome, quick.score - slow.score]).toEqual(['won', 100]);
  });
});

describe('moving in Arcade', () => {
  test('a jump is higher for every tick that it is held', () => {
    const heights = Array.from({ length: 11 }, (_, ticks) => jumpHeight('arcade', ticks + 1));
    for (let ticks = 1; ticks < heights.length; ticks++) expect(heights[ticks]).toBeGreaterThan(heights[ticks - 1]);
    expect([heights[0], jumpHeight('arcade', 50)]).toEqual([34.5, 146.25]);
  });

  test.each([
    [6, true],
    [7, false],
  ])('a jump %i ticks after the brink works: %s', (late, works) => {
    const run = over('____');
    while (run.state.child.grounded) run.step({});
    play(run, late - 1);
    expect(play(run, 1, { jump: true }).includes('jumped')).toBe(works);
  });

  test.each([
    [5, true],
    [6, false],
  ])('a jump %i ticks early works: %s', (early, works) => {
    const [rehearsal, run] = [over(''), over('')];
    for (const each of [rehearsal, run]) play(each, 5, { jump: true });
    while (!rehearsal.state.child.grounded) rehearsal.step({});
    play(run, rehearsal.now - early - run.now);
    expect(play(run, 10, { jump: true }).includes('jumped')).toBe(works);
  });

  test('a branch is passed only by sliding', () => {
    const trips = (input) => play(over('T'), 45, input).includes('stumbled');
    expect([trips({}), trips({ jump: true }), trips({ slide: true })]).toEqual([true, true, false]);
  });

  test('a slide runs out until the button is pressed again', () => {
    const run = over('');
    play(run, run.tuning.slideTicks, { slide: true });
    expect(run.state.child.sliding).toBe(true);
    play(run, 1, { slide: true });
    expect(run.state.child.sliding).toBe(false);
    expect([...play(run, 1), ...play(run, 1, { slide: true })]).toEqual(['slid']);
  });

  test('the hurtbox is smaller than the body', () => {
    const run = over('^');
    run.state.child.x = SKETCH_AT + 10 - 15 + 5 - 7;
    expect([play(run, 1), play(run, 1)]).toEqual([[], ['stumbled']]);
  });

  test('a ledge falls, all at once, a set time after the first step on it', () => {
    const run = over('==========');
    while (!play(run, 1).includes('cracked'));
    play(run, run.tuning.crumbleTicks);
    expect(run.state.child.grounded).toBe(true);
    expect(play(run, 1)).toEqual(Array(10).fill('crumbled'));
    expect(play(run, 60)).toContain('fell');
  });

  test('a spring carries the child over a pit, with no button', () => {
    const run = over('SS____');
    expect(play(run, 100)).toEqual(['sprang', 'landed']);
  });

  test('ice is faster, and a jump from it keeps the speed until it lands', () => {
    const run = over('~~~');
    play(run, 35);
    play(run, 30, { jump: true });
    expect(run.state.child.vx).toBe(7 * run.tuning.iceBoost);
    play(run, 20);
    expect(run.state.child.vx).toBe(7);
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
          const column = columnAt(land, child.x + side);
          return column.depth >= 0 && !column.oneWay && child.y > column.y;
        });
      playOut(run, randomPlayer(run), 2000, (state) => state.fate !== 'running' || isBuried(state));
      expect(isBuried(run.state), `seed ${seed}`).toBe(false);
    }
  });
});

describe('the tiger', () => {
  test('a stumble lets it gain, and clean running drops it back', () => {
    const run = over('^');
    play(run, 60);
    expect(gapOf(run)).toBeCloseTo(run.tuning.restingLead - run.tuning.stumbleCost);
    play(run, 1000);
    expect(gapOf(run)).toBeCloseTo(run.tuning.restingLead);
  });

  test('three stumbles in a row are one too many', () => {
    const outcomes = ['^-------^', '^-------^-------^'].map((sketch) => {
      const run = over(sketch);
      play(run, 300);
      return run.state.fate;
    });
    expect(outcomes).toEqual(['running', 'caught']);
  });

  test('a wall lets it gain, but can be jumped from a standstill', () => {
    const run = over('####');
    expect(play(run, 50)).toEqual(['bumped']);
    expect(gapOf(run)).toBeLessThan(run.tuning.restingLead - run.tuning.wallCost);
    play(run, 40, { jump: true });
    expect(run.state).toMatchObject({ fate: 'running', child: { y: 450 } });
  });

  test('it roars, and then catches a child who stays at the wall', () => {
    const run = over('####');
    expect(play(run, 400)).toEqual(['bumped', 'roared', 'caught']);
    expect(run.status.outcome).toBe('lost');
  });

  test('after a fall it stops at the brink', () => {
    const run = over('________');
    play(run, 200);
    expect(run.state.fate).toBe('fallen');
    expect(SKETCH_AT - run.state.tiger.x).toBeGreaterThan(0);
    expect(SKETCH_AT - run.state.tiger.x).toBeLessThanOrEqual(7);
  });

  test('a rice cake stalls it, and is used up', () => {
    const run = over('^');
    play(run, 60);
    expect(play(run, 80, { toss: true })).toEqual(['tossed', 'munched']);
    expect(gapOf(run)).toBeGreaterThan(run.tuning.restingLead);
    expect([...play(run, 1), ...play(run, 1, { toss: true })]).toEqual([]);
  });

  test('the bot tosses a rice cake when it is close', () => {
    const run = over('^--^----------^');
    run.state.tiger.lead = 60;
    playOut(run, botPlayer(run, bot), 150);
    expect(run.state.cakes).toBe(0);
  });
});

describe('treats', () => {
  const strew = (run, kind, count) => {
    const { x, y } = run.state.child;
    run.state.treats.push(...Array.from({ length: count }, () => ({ kind, x, y: y - 30 })));
    const before = run.state.score;
    play(run, 1);
    return run.state.score - before;
  };

  test('persimmons build a multiplier, which a stumble ends', () => {
    const run = over('^', 'arcade', { columnPoints: 0 });
    expect(strew(run, 'persimmon', 26)).toBe(25 * 10 + 20);
    expect(strew(run, 'golden', 1)).toBe(100);
    play(run, 60);
    expect(strew(run, 'persimmon', 1)).toBe(10);
  });

  test('the child carries three rice cakes at most', () => {
    const run = over('');
    strew(run, 'cake', 5);
    expect(run.state.cakes).toBe(3);
  });
});
