import { distance } from 'oraksil';
import { addBullet } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { play } from '../../support/runs.ts';
import { newRun, putBullet } from './scenes.ts';

function distanceMoved(input, options = {}) {
  const run = newRun(options);
  const from = { ...run.state.cranes[0] };
  run.step(input);
  return distance(from, run.state.cranes[0]);
}

test('the crane flies at 5, or 2.3 while focused, and no faster on a diagonal', () => {
  expect(distanceMoved({ move: { x: 1, y: 0 } })).toBe(5);
  expect(distanceMoved({ move: { x: 1, y: -1 } })).toBeCloseTo(5);
  expect(distanceMoved({ move: { x: 0.5, y: 0 } })).toBe(2.5);
  expect(distanceMoved({ move: { x: 1, y: 0 }, focus: true })).toBeCloseTo(2.3);
});

test('the crane cannot leave the screen', () => {
  const run = newRun();
  play(run, 100, { move: { x: -1, y: 1 } });
  expect(run.state.cranes[0]).toMatchObject({ x: 16, y: 784 });
});

test('only the tiny hitbox is hit, and a bullet that passes close is grazed once', () => {
  const run = newRun();
  putBullet(run, 7.1);
  putBullet(run, 27);
  play(run, 20);
  expect(run.state).toMatchObject({ hits: 0, grazes: 1, score: 50 });
  putBullet(run, 6.9);
  expect(play(run, 1)).toContain('hit');
});

test('a fast bullet cannot pass through the crane', () => {
  const run = newRun();
  addBullet(run.state.bullets, { x: run.state.cranes[0].x, y: run.state.cranes[0].y - 30 }, { x: 0, y: 60 });
  expect(play(run, 1)).toContain('hit');
});

test.each([
  [1, 3],
  [8, 3],
  [9, 2],
])('a bomb %i ticks after a hit leaves %i lives', (delay, lives) => {
  const run = newRun();
  putBullet(run);
  play(run, delay);
  play(run, 20, { bomb: true });
  expect(run.state.lives).toBe(lives);
});

test("a bomb's shockwave clears near bullets first, and holding the button spends only one", () => {
  const run = newRun();
  putBullet(run, 60);
  putBullet(run, 300);
  play(run, 6, { bomb: true });
  expect(run.state.bullets.count).toBe(1);
  play(run, 100, { bomb: true });
  expect([run.state.bullets.count, run.state.cranes[0].bombs]).toEqual([0, 2]);
});

test('with no bombs left, the button does nothing', () => {
  expect(play(newRun({ tuning: { bombs: 0 } }), 2, { bomb: true })).not.toContain('bombed');
});

test('a lost crane costs power, refills the bombs, and the next is protected for a while', () => {
  const run = newRun({ tuning: { flightSpacing: 600 } });
  Object.assign(run.state.cranes[0], { power: 5, bombs: 1, x: 100 });
  putBullet(run);
  play(run, 9 + 50);
  expect(run.state.cranes[0]).toMatchObject({ power: 3, bombs: 3, x: 350 });
  expect(run.state.lives).toBe(2);
  putBullet(run);
  expect(play(run, 150)).not.toContain('hit');
  expect(play(run, 1)).toContain('hit');
});

test('the last life ends the run, after the explosion has been seen', () => {
  const run = newRun({ tuning: { lives: 1 } });
  putBullet(run);
  play(run, 60);
  expect(run.status.outcome).toBe('playing');
  play(run, 40);
  expect(run.status.outcome).toBe('lost');
});

test('every third power-up adds a feather, up to five, and focusing narrows them', () => {
  const volley = (power, focus = false) => {
    const run = newRun();
    for (let count = 0; count < power; count++)
      run.state.pickups.push({ ...run.state.cranes[0], kind: 'power', age: 0 });
    run.step();
    run.step({ fire: true, focus });
    return run.state.cranes[0].shots;
  };
  expect([0, 2, 3, 9, 15].map((power) => volley(power).count)).toEqual([2, 2, 3, 5, 5]);
  expect(Math.abs(volley(9, true).vx[0])).toBeLessThan(Math.abs(volley(9).vx[0]) / 4);
});

test('a near pickup flies to the crane, and a far one falls past', () => {
  const run = newRun();
  run.state.pickups.push({ kind: 'life', x: 280, y: 700, age: 0 }, { kind: 'bomb', x: 100, y: 700, age: 0 });
  play(run, 125);
  expect(run.state).toMatchObject({ pickups: [], lives: 4, cranes: [{ bombs: 3 }] });
});
