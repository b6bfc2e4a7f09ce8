import { createHash } from 'node:crypto';
import { Run } from 'oraksil';
import { expect, test } from 'vitest';
import { newPlatform } from '../../../src/games/jumper/classic/rules.ts';
import { RABBIT_MASKS } from '../../../src/games/jumper/masks.ts';
import { jumper } from '../../../src/games/jumper/rules.ts';
import { play } from '../../support/runs.ts';
import { addMeteor, emptySky, jumpHeight } from './setup.ts';

test('changing the shape of a picture needs a new revision', () => {
  const shapes = Object.values(RABBIT_MASKS).map(({ solid }) => solid.join(''));
  expect(createHash('sha256').update(shapes.join()).digest('hex').slice(0, 16)).toBe('dffc1e7bce65a6f8');
});

test('a jump starts at 20 and is cut to 3', () => {
  expect(jumpHeight('classic', 1)).toBeCloseTo(18.8 + 1.8 + 1 + 0.2);
  expect(jumpHeight('classic', 40)).toBeCloseTo(230.4);
});

test('landing ends the jump picture', () => {
  const run = emptySky('classic');
  play(run, 20, { jump: true });
  expect(run.state.rabbit.pose).toBe('jump');
  play(run, 70);
  expect(run.state.rabbit.pose).toMatch(/^stand/);
});

test('the camera follows the rabbit above half height, and never comes down', () => {
  const run = emptySky('classic');
  play(run, 70, { jump: true });
  expect(run.state.camera.y).toBeCloseTo(-230.4 - 300);
});

test('hits go by the mask of the picture shown, not by its box', () => {
  const isHit = (pose) => {
    const run = emptySky('classic');
    run.state.rabbit.pose = pose;
    addMeteor(run, 240, -46);
    return play(run, 1).includes('hurt');
  };
  expect([isHit('stand0'), isHit('stand1'), isHit('jump')]).toEqual([true, false, true]);
});

test('one touch, or a fall, ends the run', () => {
  const [touched, fallen] = [emptySky('classic'), emptySky('classic')];
  addMeteor(touched, 240, -20);
  fallen.state.camera.y = -1000;
  for (const run of [touched, fallen]) play(run, 100);
  expect([touched.status.outcome, fallen.status.outcome]).toEqual(['lost', 'lost']);
});

test.each([
  [1, 1],
  [2, 180],
])('in revision %i the meteors come on tick %i', (revision, tick) => {
  const run = new Run(jumper, { mode: 'classic', revision });
  while (run.state.meteors.length === 0) run.step({});
  expect(run.now).toBe(tick);
});

test('from then on there are always eight, at speeds in its ranges', () => {
  const run = new Run(jumper, { mode: 'classic' });
  play(run, run.tuning.showerDelay);
  const [across, down] = [new Set(), new Set()];
  for (let tick = 0; tick < 3000; tick++) {
    run.state.rabbit.safeTicks = 2;
    run.step({});
    expect(run.state.meteors).toHaveLength(8);
    for (const { vx, vy } of run.state.meteors) {
      across.add(vx);
      down.add(vy);
    }
  }
  expect([[...across].sort(), [...down].sort()]).toEqual([
    [-1, -2, 0, 1, 2, 3],
    [2, 3, 4],
  ]);
});

test('a bullet leaves the top of the rabbit, and removes a meteor and itself', () => {
  const run = emptySky('classic');
  addMeteor(run, 240, -200);
  play(run, 1, { fire: true });
  expect(run.state.bullets).toEqual([{ x: 240, y: -40 }]);
  play(run, 1, { fire: true });
  expect(run.state.bullets).toEqual([{ x: 240, y: -50 }]);
  play(run, 15, { fire: true });
  expect(run.state).toMatchObject({ bullets: [], meteors: [], score: 10 });
});

test('a platform scores once, when it is passed', () => {
  const run = emptySky('classic');
  run.state.platforms.push(newPlatform(0, -60, 64));
  for (const jump of [true, false, true]) play(run, 60, { jump });
  expect(run.state.score).toBe(10);
});

test('with a second heart, a fall puts the rabbit back on the lowest platform that is well in view', () => {
  const run = emptySky('classic', { hearts: 2 });
  run.state.camera.y = -1000;
  run.state.platforms = [newPlatform(0, -420, 80), newPlatform(300, -520, 80), newPlatform(100, -620, 80)];
  expect(play(run, 1)).toEqual(['fell', 'rescued']);
  expect(run.state).toMatchObject({ hearts: 1, rabbit: { x: 340, y: -520 } });
});
