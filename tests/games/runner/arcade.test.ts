import { botPlayer, playOut, Run, seededRandom } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { bot } from '../../../src/games/runner/arcade/bot.ts';
import { newColumn } from '../../../src/games/runner/arcade/columns.ts';
import { makePiece } from '../../../src/games/runner/arcade/pieces.ts';
import { game } from '../../../src/games/runner/arcade/rules.ts';
import { view } from '../../../src/games/runner/arcade/view.ts';
import { play } from '../../support/runs.ts';
import { seeds } from '../../support/seeds.ts';
import { jumpHeight, SKETCH_AT, sketchedRun } from './sketch.ts';

/** A run over a sketch at a speed of 7, with no pickups, and the tiger at its resting lead. */
function runOver(sketch, tuning = {}) {
  const run = sketchedRun(new Run(game, { tuning }), sketch, (index, depth) => newColumn(index, depth, 7));
  run.state.pickups = [];
  run.state.tiger.x = run.state.child.x - run.tuning.restingLead;
  return run;
}

const gapOf = ({ state }) => state.child.x - state.tiger.x;

describe('moving', () => {
  test('a jump is higher for every tick that it is held', () => {
    const heights = Array.from({ length: 11 }, (_, ticks) => jumpHeight(runOver(''), ticks + 1));
    for (let ticks = 1; ticks < heights.length; ticks++) expect(heights[ticks]).toBeGreaterThan(heights[ticks - 1]);
    expect([heights[0], jumpHeight(runOver(''), 50)]).toEqual([34.5, 146.25]);
  });

  test.each([
    [6, true],
    [7, false],
  ])('a jump %i ticks after the edge works: %s', (late, works) => {
    const run = runOver('____');
    while (run.state.child.grounded) run.step({});
    play(run, late - 1);
    expect(play(run, 1, { jump: true }).includes('jumped')).toBe(works);
  });

  test.each([
    [5, true],
    [6, false],
  ])('a jump %i ticks early works: %s', (early, works) => {
    const [trial, run] = [runOver(''), runOver('')];
    for (const each of [trial, run]) play(each, 5, { jump: true });
    while (!trial.state.child.grounded) trial.step({});
    play(run, trial.now - early - run.now);
    expect(play(run, 10, { jump: true }).includes('jumped')).toBe(works);
  });

  test('a branch is passed only by sliding', () => {
    const trips = (input) => play(runOver('T'), 45, input).includes('stumbled');
    expect([trips({}), trips({ jump: true }), trips({ slide: true })]).toEqual([true, true, false]);
  });

  test('a slide runs out until the button is pressed again', () => {
    const run = runOver('');
    play(run, run.tuning.slideTicks, { slide: true });
    expect(run.state.child.sliding).toBe(true);
    play(run, 1, { slide: true });
    expect(run.state.child.sliding).toBe(false);
    expect([...play(run, 1), ...play(run, 1, { slide: true })]).toEqual(['slid']);
  });

  test('the hurtbox is smaller than the body', () => {
    const run = runOver('^');
    run.state.child.x = SKETCH_AT + 10 - 15 + 5 - 7;
    expect([play(run, 1), play(run, 1)]).toEqual([[], ['stumbled']]);
  });

  test('a ledge falls, all at once, a set time after the first step on it', () => {
    const run = runOver('==========');
    while (!play(run, 1).includes('cracked'));
    play(run, run.tuning.crumbleTicks);
    expect(run.state.child.grounded).toBe(true);
    expect(play(run, 1)).toEqual(Array(10).fill('crumbled'));
    expect(play(run, 60)).toContain('fell');
  });

  test('a spring carries the child over a pit, with no button', () => {
    const run = runOver('SS____');
    expect(play(run, 100)).toEqual(['sprang', 'landed']);
  });

  test('ice is faster, and a jump from it keeps the speed until it lands', () => {
    const run = runOver('~~~');
    play(run, 35);
    play(run, 30, { jump: true });
    expect(run.state.child.vx).toBe(7 * run.tuning.iceBoost);
    play(run, 20);
    expect(run.state.child.vx).toBe(7);
  });
});

describe('the tiger', () => {
  test('a stumble lets it gain, and clean running drops it back', () => {
    const run = runOver('^');
    play(run, 60);
    expect(gapOf(run)).toBeCloseTo(run.tuning.restingLead - run.tuning.stumbleCost);
    play(run, Math.ceil(run.tuning.stumbleCost / run.tuning.recovery) + 60);
    expect(gapOf(run)).toBeCloseTo(run.tuning.restingLead);
  });

  test('three stumbles in a row are one too many', () => {
    const outcomes = ['^-------^', '^-------^-------^'].map((sketch) => {
      const run = runOver(sketch);
      play(run, 300);
      return run.state.phase;
    });
    expect(outcomes).toEqual(['running', 'caught']);
  });

  test('the longest row of spikes in the land costs one stumble, though the child runs through all of it', () => {
    for (const seed of seeds(8)) {
      const { tuning } = new Run(game);
      const course = (name, piece) => seededRandom(seed, name, piece);
      for (let n = 0; n < 60; n += 3) {
        const { columns } = makePiece({ tuning, course }, n, 0);
        const rows = columns.map(({ feature }) => (feature === 'spike' ? '^' : '-')).join('');
        const longest = rows.split('-').sort().at(-1);
        const run = runOver(longest);
        for (const column of run.state.land) column.speed = columns[0].speed;
        const stumbles = play(run, 150).filter((name) => name === 'stumbled');
        expect(stumbles, `seed ${seed}, piece ${n}`).toHaveLength(Math.min(longest.length, 1));
      }
    }
  });

  test('a wall lets it gain, but can be jumped from a standstill', () => {
    const run = runOver('####');
    expect(play(run, 50)).toEqual(['bumped']);
    expect(gapOf(run)).toBeLessThan(run.tuning.restingLead - run.tuning.wallCost);
    play(run, 40, { jump: true });
    expect(run.state).toMatchObject({ phase: 'running', child: { y: 450 } });
  });

  test('it roars, and then catches a child who stays at the wall', () => {
    const run = runOver('####');
    expect(play(run, 400)).toEqual(['bumped', 'roared', 'caught']);
    expect(run.status.outcome).toBe('lost');
  });

  test('after a fall it stops at the edge', () => {
    const run = runOver('________');
    play(run, 200);
    expect(run.state.phase).toBe('fallen');
    expect(SKETCH_AT - run.state.tiger.x).toBeGreaterThan(0);
    expect(SKETCH_AT - run.state.tiger.x).toBeLessThanOrEqual(7);
  });

  test('a rice cake stops it, and is used up', () => {
    const run = runOver('^');
    play(run, 60);
    expect(play(run, 80, { toss: true })).toEqual(['tossed', 'munched']);
    expect(gapOf(run)).toBeGreaterThan(run.tuning.restingLead);
    expect([...play(run, 1), ...play(run, 1, { toss: true })]).toEqual([]);
  });

  test('the bot tosses a rice cake when it is close', () => {
    const run = runOver('^--^----------^');
    run.state.tiger.lead = 60;
    playOut(run, botPlayer(run, bot), 150);
    expect(run.state.cakes).toBe(0);
  });
});

test.each([
  ['________', 'pit'],
  ['==========____', 'crumbling ledge'],
  ['~~~________', 'pit after ice'],
  ['SS______________', 'pit after a drum'],
  ['^', 'spikes'],
  ['T', 'branch'],
  ['####', 'wall'],
])('running blindly into %s is put down to: %s', (sketch, cause) => {
  const run = runOver(sketch);
  let named;
  while (!run.over && run.now < 300) {
    run.step({});
    for (const event of run.events) named = bot.causeOf(event, run.state) ?? named;
  }
  expect(named).toBe(cause);
});

describe('pickups', () => {
  const collect = (run, kind, count) => {
    const { x, y } = run.state.child;
    run.state.pickups.push(...Array.from({ length: count }, () => ({ kind, x, y: y - 30 })));
    const before = run.state.score;
    play(run, 1);
    return run.state.score - before;
  };

  test('persimmons build a multiplier, which a stumble ends', () => {
    const run = runOver('^', { columnPoints: 0 });
    expect(collect(run, 'persimmon', 26)).toBe(25 * 10 + 20);
    expect(collect(run, 'golden', 1)).toBe(100);
    play(run, 60);
    expect(collect(run, 'persimmon', 1)).toBe(10);
  });

  test('the child carries three rice cakes at most', () => {
    const run = runOver('');
    collect(run, 'cake', 5);
    expect(run.state.cakes).toBe(3);
  });
});

test('a child who has not stumbled is not drawn hurt, however short a stumble is', () => {
  const [usual, short] = [{}, { stumbleTicks: 1 }].map(
    (tuning) => new Scene(view).draw(runOver('', tuning)).layers.play.commands,
  );
  expect(usual.length).toBeGreaterThan(0);
  expect(short).toEqual(usual);
});
