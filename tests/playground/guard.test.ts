import { Run } from 'oraksil';
import { expect, test } from 'vitest';
import { openProgram } from '../../scripts/playground/play-step.ts';
import { Guard } from '../../src/playground/program/guard.ts';
import { replayEdit } from '../../src/playground/program/replay-edit.ts';
import { gameWith, problemIn } from '../support/programs.ts';

const LOOPS = {
  'a half-typed for': 'for (let i = 0; ; ) {}',
  'a for with no body': 'for (;;);',
  while: 'while (true) state.x++;',
  'do and while': 'do state.x++; while (true)',
  'for and of, over a list that grows': 'const list = [1]; for (const n of list) list.push(n);',
  'a generator': 'function* all() { while (true) yield 1; } [...all()];',
  'a labelled loop': 'outer: while (true) { for (const key in state) continue outer; }',
  'a loop that catches what is thrown': 'while (true) { try { for (let i = 0; i < 9; i++) state.x++; } catch {} }',
  'a loop in a condition': 'if (state) while (1) {} else state.x++;',
};

test.each(Object.entries(LOOPS))('%s is stopped, and its line is named', async (_, code) => {
  expect(await problemIn(gameWith({ step: `${code} // here` }))).toMatchObject({
    mistake: 'endlessLoop',
    isOnMarkedLine: true,
  });
});

test.each(['top', 'start', 'step', 'draw'])('an endless loop in %s is stopped', async (place) => {
  expect(await problemIn(gameWith({ [place]: 'while (true) {} // here' }))).toMatchObject({
    mistake: 'endlessLoop',
    isOnMarkedLine: true,
  });
});

test.each([
  ['inside a loop that ends', 'for (const n of [1, 2]) {\nwhile (true) {} // here\n}'],
  ['around a long loop that ends', 'while (true) { // here\nfor (let i = 0; i < 100000; i++) {}\n}'],
  [
    'around a function with a loop',
    'const count = () => {\nfor (let i = 0; i < 9; i++) {}\n};\nwhile (true) count(); // here',
  ],
  ['after a long loop that ended', 'for (let i = 0; i < 6e6; i++) {}\nwhile (true) {} // here'],
])('the loop that is named is the endless one, %s', async (_, step) => {
  expect(await problemIn(gameWith({ step }))).toMatchObject({ mistake: 'endlessLoop', isOnMarkedLine: true });
});

test.each([
  ['a function', 'function down(n) {\nMath.abs(n);\nreturn down(n - 1); // here\n}\ndown(1);'],
  ['an arrow', 'const down = (n) => ({ n: down(n) }); // here\ndown(1);'],
  ['a getter', 'const box = { get size() { return this.size; } }; // here\nbox.size;'],
  [
    'one that branches and never gets deep',
    'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); // here\nfib(100);',
  ],
  ['one that catches the overflow', 'function again() { try { again(); } catch { again(); } } // here\nagain();'],
])('endless recursion in %s is stopped, and its line is named', async (_, step) => {
  // Throwing is slow, so it is the clock that stops these.
  let time = 0;
  expect(await problemIn(gameWith({ step }), new Guard(() => (time += 25)))).toMatchObject({
    mistake: 'endlessRecursion',
    isOnMarkedLine: true,
  });
});

test('a loop whose turns are slow is stopped by the clock', () => {
  let time = 0;
  const guard = new Guard(() => time).forFile('game.ts', 3);
  const spin = () => {
    for (guard.enter(2); ; time++) guard.turn(2);
  };
  expect(spin).toThrow(expect.objectContaining({ problem: expect.objectContaining({ line: 2 }) }));
  expect(time).toBeLessThan(3000);
});

test('guards change no result, and a long replay is not taken for an endless loop', async () => {
  const step = `
    rows: for (let i = 0; i < 4; i++) for (let j = 0; ; j++) { if (j > i) continue rows; state.x += ((n) => ({ n }))(j).n; }
    let left = 50000; do left--; while (left > 0)`;
  const { view, guard } = await openProgram(gameWith({ step }));
  const played = new Run(view.game);
  while (played.now < 400) {
    guard.reset();
    played.step();
  }
  expect(replayEdit(view.game, guard, { run: played, tick: 400 }).state.x).toBe(4000);
});
