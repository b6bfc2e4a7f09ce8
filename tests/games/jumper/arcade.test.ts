import { Run } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { newPlatform } from '../../../src/games/jumper/arcade/course.ts';
import { BLINK_CYCLE, BLINK_ON } from '../../../src/games/jumper/arcade/platforms.ts';
import { view } from '../../../src/games/jumper/arcade/view.ts';
import { jumper } from '../../../src/games/jumper/rules.ts';
import { SECTION_HEIGHT } from '../../../src/games/jumper/sizes.ts';
import { play } from '../../support/runs.ts';
import { seeds } from '../../support/seeds.ts';
import { addEnemy, addMeteor, emptySky, give, jumpHeight, standOn } from './setup.ts';

describe('the rabbit', () => {
  test('an Arcade jump is higher for every tick that it is held', () => {
    const heights = Array.from({ length: 15 }, (_, ticks) => jumpHeight('arcade', ticks + 1));
    for (let ticks = 1; ticks < heights.length; ticks++) expect(heights[ticks]).toBeGreaterThan(heights[ticks - 1]);
    expect(Math.round(jumpHeight('arcade', 40))).toBe(177);
  });

  test.each([
    ['arcade', 6, true],
    ['arcade', 7, false],
    ['classic', 1, false],
  ])('in %s, a jump %i ticks after leaving an edge works: %s', (mode, late, works) => {
    const run = emptySky(mode);
    standOn(run, 'solid');
    while (run.state.rabbit.grounded) run.step({ right: true });
    play(run, late - 1);
    expect(play(run, 1, { jump: true }).includes('jumped')).toBe(works);
  });

  test.each([
    ['arcade', 5, true],
    ['arcade', 6, false],
    ['classic', 1, false],
  ])('in %s, a jump %i ticks early works: %s', (mode, early, works) => {
    const [trial, run] = [emptySky(mode), emptySky(mode)];
    for (const each of [trial, run]) play(each, 8, { jump: true });
    while (!trial.state.rabbit.grounded) trial.step({});
    play(run, trial.now - early - run.now);
    expect(play(run, 10, { jump: true }).includes('jumped')).toBe(works);
  });

  test('a platform scores once, when it is passed', () => {
    const run = emptySky();
    run.state.platforms.push(newPlatform('solid', 0, -60, 64));
    for (const jump of [true, false, true]) play(run, 60, { jump });
    expect(run.state.score).toBe(10);
  });
});

describe('wrapping round', () => {
  test('walking over the edge loses no distance', () => {
    const [across, inside] = [470, 100].map((x) => {
      const run = emptySky();
      run.state.rabbit.x = x;
      play(run, 30, { right: true });
      return run.state.rabbit.x - x;
    });
    expect(across).toBe(inside - 480);
  });

  test.each([
    [2, 472],
    [478, 8],
  ])('a rabbit at %i stands on, takes and is hit by what is at %i', (x, other) => {
    const run = emptySky();
    run.state.platforms.push(newPlatform('solid', other - 8, -100, 16));
    run.state.pickups.push({ kind: 'cake', x: other, y: -120 });
    Object.assign(run.state.rabbit, { x, y: -101 });
    addMeteor(run, other, -120);
    play(run, 10);
    expect([run.state.rabbit.y, run.state.cakes, run.state.hearts]).toEqual([-100, 1, 2]);
  });

  test.each([
    [4, [4, 484]],
    [476, [-4, 476]],
    [240, [240]],
  ])('a rabbit at %i is drawn at %j', (x, positions) => {
    const run = emptySky();
    run.state.rabbit.x = x;
    const { commands } = new Scene(view).draw(run).layers.actors;
    expect(commands.filter(({ pixels }) => pixels === view.art.stand0).map((command) => command.x)).toEqual(positions);
  });
});

describe('platforms', () => {
  test('a moving one carries the rabbit there and back', () => {
    const run = emptySky();
    const platform = standOn(run, 'moving', 50);
    const positions = Array.from({ length: 160 }, () => {
      run.step({});
      expect(run.state.rabbit.x - platform.x).toBe(40);
      return platform.x;
    });
    expect([Math.min(...positions), Math.max(...positions)]).toEqual([150, 250]);
  });

  test('a crumbling one holds for a time from the first step, and comes back', () => {
    const run = emptySky();
    const platform = standOn(run, 'crumbling');
    expect(play(run, run.tuning.crumbleTicks)).toEqual(['cracked']);
    expect(run.state.rabbit.grounded).toBe(true);
    expect(play(run, 1)).toEqual(['crumbled']);
    expect(run.state.rabbit.grounded).toBe(false);
    play(run, run.tuning.mendTicks);
    expect(platform).toMatchObject({ isPresent: true, ticksSinceTriggered: 0 });
  });

  test('a spring throws the rabbit over twice as high as a jump, with no button', () => {
    const run = emptySky();
    standOn(run, 'spring');
    play(run, 40);
    expect(run.state.height - 100).toBeGreaterThan(2 * jumpHeight('arcade', 40));
  });

  test('a blinking one holds only while it is there', () => {
    const run = emptySky();
    const platform = standOn(run, 'blinking');
    play(run, BLINK_ON - 1);
    expect(run.state.rabbit.y).toBe(-100);
    play(run, BLINK_CYCLE - BLINK_ON);
    expect([run.state.rabbit.y, platform.isPresent]).toEqual([0, false]);
    play(run, 1);
    expect(platform.isPresent).toBe(true);
  });
});

describe('hits', () => {
  test('in Arcade each costs one of three hearts, with a time of safety between', () => {
    const run = emptySky();
    addMeteor(run, 240, -20);
    play(run, run.tuning.safeTicks);
    expect(run.state.hearts).toBe(2);
    play(run, 1);
    expect(run.state.hearts).toBe(1);
    play(run, 200);
    expect([run.state.hearts, run.status.outcome]).toEqual([0, 'lost']);
  });

  test('a fall costs a heart, and sets the rabbit down on a platform that lasts', () => {
    const run = emptySky();
    run.state.platforms = [newPlatform('crumbling', 0, -50, 64), newPlatform('solid', 300, -150, 80)];
    expect(play(run, 60)).toContain('rescued');
    expect(run.state).toMatchObject({ hearts: 2, rabbit: { x: 340, y: -150 } });
  });
});

describe('meteors', () => {
  test.each(seeds(3))('in Arcade each waits out of view for 30 ticks or more after its warning (seed %i)', (seed) => {
    const run = new Run(jumper, { seed });
    while (run.state.meteors.length === 0) run.step({});
    const [meteor] = run.state.meteors;
    expect(run.events.map(({ name }) => name)).toContain('meteorAnnounced');
    play(run, 30, { jump: true });
    expect(meteor.y).toBeLessThan(run.state.camera.y);
    play(run, 60);
    expect(meteor.y).toBeGreaterThan(run.state.camera.y);
  });

  test('they come more often higher up', () => {
    const [low, high] = [0, 20].map((sections) => {
      const run = emptySky();
      Object.assign(run.state, { height: sections * SECTION_HEIGHT, meteorWaitTicks: 1 });
      run.state.rabbit.safeTicks = 9999;
      return play(run, 3000).filter((name) => name === 'meteorAnnounced').length;
    });
    expect(high).toBeGreaterThan(2 * low);
  });

  test('held fire repeats in Arcade', () => {
    const run = emptySky();
    expect(play(run, 2 * run.tuning.reloadTicks + 1, { fire: true })).toEqual(['fired', 'fired', 'fired']);
  });
});

describe('enemies', () => {
  test.each([
    ['toad', false],
    ['magpie', true],
    ['wisp', true],
  ])('a %s can be shot: %s', (kind, dies) => {
    const run = emptySky();
    addEnemy(run, kind, 240, -200);
    play(run, 14, { fire: true });
    expect(run.state).toMatchObject({ bullets: [], enemies: { length: dies ? 0 : 1 } });
  });

  test.each([
    ['toad', true],
    ['magpie', true],
    ['wisp', false],
  ])('a %s can be stomped: %s', (kind, dies) => {
    const run = emptySky();
    addEnemy(run, kind, 240, -100);
    Object.assign(run.state.rabbit, { y: -150, grounded: false });
    play(run, 14);
    expect([run.state.enemies.length, run.state.hearts, run.state.rabbit.vy < 0]).toEqual(
      dies ? [0, 3, true] : [1, 2, false],
    );
  });

  test('one hurts from the side, but not until it has been in view for 30 ticks', () => {
    const run = emptySky();
    addEnemy(run, 'toad', 250, -14, 0);
    expect(play(run, 30)).toEqual([]);
    expect(play(run, 1)).toEqual(['hurt']);
  });

  test('kills in the air are score more each time, until the rabbit lands', () => {
    const run = emptySky();
    const shoot = () => {
      const before = run.state.score;
      addMeteor(run, 100, -300);
      run.state.bullets.push({ x: 100, y: -300, vx: 0, vy: 0 });
      run.step({ jump: true });
      return run.state.score - before;
    };
    play(run, 2, { jump: true });
    expect([shoot(), shoot(), shoot()]).toEqual([50, 100, 150]);
    play(run, 60, { jump: true });
    expect([shoot(), shoot()]).toEqual([50, 50]);
  });
});

describe('pick-ups', () => {
  test('carrots add a bullet to each shot, up to three, and a hit takes one away', () => {
    const run = emptySky();
    for (let count = 0; count < 4; count++) give(run, 'shot');
    play(run, 1, { fire: true });
    expect(run.state.bullets).toHaveLength(3);
    addMeteor(run, 240, -10);
    play(run, 1);
    expect(run.state.rabbit.shots).toBe(2);
  });

  test('a shield takes one hit', () => {
    const run = emptySky();
    give(run, 'shield');
    addMeteor(run, 240, -20);
    expect(play(run, run.tuning.safeTicks + 1)).toEqual(['shieldLost', 'hurt']);
  });

  test('an hourglass slows meteors for a time', () => {
    const run = emptySky();
    give(run, 'hourglass');
    const meteor = addMeteor(run, 20, -400, 0.5);
    play(run, run.tuning.slowTicks + 10);
    expect(meteor.y + 400).toBeCloseTo(0.5 * (run.tuning.slowTicks * run.tuning.slowShare + 10));
  });

  test('a gong clears what is in view, and nothing else', () => {
    const run = emptySky();
    addMeteor(run, 20, -300);
    addEnemy(run, 'toad', 100, -300);
    addEnemy(run, 'wisp', 100, -900, 0);
    give(run, 'gong');
    expect(run.state).toMatchObject({ meteors: [], enemies: [{ kind: 'wisp' }], score: 100 });
  });
});

describe('the Moon', () => {
  const moonOf = (run) => run.state.platforms.find(({ kind }) => kind === 'moon');

  test('it comes with the fifteenth rice cake, and not before', () => {
    const run = emptySky('arcade', { moonFlight: 1 });
    for (let cake = 0; cake < 14; cake++) give(run, 'cake');
    expect(moonOf(run)).toBeUndefined();
    expect(give(run, 'cake')).toContain('moonCame');
    expect(moonOf(run).y).toBeLessThan(run.state.camera.y - 256);
  });

  test('rice cakes alone do not bring it down to the rooftops', () => {
    const run = emptySky('arcade', { moonCakes: 0 });
    play(run, 5);
    expect(moonOf(run)).toBeUndefined();
  });

  test('landing on it scores and restores every heart, and play goes on', () => {
    const run = emptySky('arcade', { moonFlight: 1, moonCakes: 0 });
    play(run, 1);
    run.state.hearts = 1;
    run.state.rabbit.y = moonOf(run).y - 10;
    expect(play(run, 200).filter((name) => name === 'moonReached')).toHaveLength(1);
    expect([run.state.moon, run.state.hearts, run.status.outcome]).toEqual(['reached', 3, 'playing']);
    expect(run.state.score).toBeGreaterThanOrEqual(run.tuning.moonPoints);
  });

  test('if it is overshot, it comes again', () => {
    const run = emptySky('arcade', { moonFlight: 1, moonCakes: 0 });
    play(run, 1);
    const missed = moonOf(run).y;
    run.state.rabbit.y = missed - 400;
    play(run, 4);
    expect(moonOf(run).y).toBeLessThan(missed);
  });
});
